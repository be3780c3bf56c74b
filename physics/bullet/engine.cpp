#include "physics/bullet/engine.h"

#include <algorithm>
#include <vector>

#include "physics/bullet/row_solver.h"
#include "physics/bullet/separation.h"
#include "physics/solver.h"

namespace odori {
namespace {

// Bodies beyond this still collide correctly, only more slowly.
constexpr float kWorldReach = 10'000;

btDefaultCollisionConstructionInfo pools_for(int pairs) {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize = pairs;
  info.m_defaultMaxCollisionAlgorithmPoolSize = pairs;
  return info;
}

// The cache has no reserve(), but never shrinks.
void grow_pair_cache(btOverlappingPairCache& cache, int pairs) {
  std::vector<btBroadphaseProxy> proxies(pairs + 1, btBroadphaseProxy({0, 0, 0}, {0, 0, 0}, nullptr, 1, 1));
  for (int id = 0; id <= pairs; ++id) proxies[id].m_uniqueId = id;
  for (int id = 1; id <= pairs; ++id) cache.addOverlappingPair(proxies.data(), &proxies[id]);
  for (int id = pairs; id >= 1; --id) cache.removeOverlappingPair(proxies.data(), &proxies[id], nullptr);
}

}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage): g++ would warn that Parts has members without linkage.
class RoomyDispatcher : public btCollisionDispatcher {
 public:
  RoomyDispatcher(btCollisionConfiguration& configuration, int pairs)
      : btCollisionDispatcher(&configuration) {
    m_manifoldsPtr.reserve(pairs);
    found_.reserve(1);
    setNearCallback(collide_unless_apart);
  }

  // Bullet would leave this to the islands.
  bool needsCollision(const btCollisionObject* a, const btCollisionObject* b) override {
    return a->hasContactResponse() && b->hasContactResponse() && btCollisionDispatcher::needsCollision(a, b);
  }

 private:
  // Most pairs whose bounds overlap do not touch.
  static void collide_unless_apart(btBroadphasePair& pair, btCollisionDispatcher& dispatcher,
                                   const btDispatcherInfo& info) {
    btManifoldArray& found = static_cast<RoomyDispatcher&>(dispatcher).found_;
    found.resizeNoInitialize(0);
    if (pair.m_algorithm) pair.m_algorithm->getAllContactManifolds(found);
    const btPersistentManifold* contacts = found.size() == 1 ? found[0] : nullptr;
    if (!contacts || contacts->getNumContacts() > 0 ||
        !are_plainly_apart(*contacts->getBody0(), *contacts->getBody1(),
                           contacts->getContactBreakingThreshold() + 1e-3f))
      defaultNearCallback(pair, dispatcher, info);
  }

  btManifoldArray found_;
};

// Bodies that all lie in one place would have pairs by the million, each with a kilobyte of contacts.
class BoundedPairCache : public btHashedOverlappingPairCache {
 public:
  static constexpr int kMostPairs = 20'000;

  btBroadphasePair* addOverlappingPair(btBroadphaseProxy* a, btBroadphaseProxy* b) override {
    return getOverlappingPairArray().size() < kMostPairs
               ? btHashedOverlappingPairCache::addOverlappingPair(a, b)
               : nullptr;
  }
};

class RoomySolver : public btSequentialImpulseConstraintSolver {
 public:
  RoomySolver(int bodies, int joints, int pairs) {
    const int joint_rows = 8 * joints;
    const int contacts = MANIFOLD_CACHE_SIZE * pairs;
    m_tmpSolverBodyPool.reserve(bodies + 2);
    m_tmpSolverNonContactConstraintPool.reserve(joint_rows);
    m_orderNonContactConstraintPool.reserve(joint_rows);
    m_tmpSolverContactConstraintPool.reserve(contacts);
    m_orderTmpConstraintPool.reserve(contacts);
    m_tmpSolverContactFrictionConstraintPool.reserve(contacts);
    m_orderFrictionConstraintPool.reserve(contacts);
    m_cachedSolverMode = btContactSolverInfo().m_solverMode;  // Or the first step would put back its own two.
    setConstraintRowSolverGeneric(solve_bounded_row);
    setConstraintRowSolverLowerLimit(solve_contact_row);
  }
};

class UndividedWorld : public btDiscreteDynamicsWorld {
 public:
  using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

 private:
  void saveKinematicState(btScalar /*seconds*/) override {}

  // Islands only serve to let bodies sleep, which MMD's never do, and their lists grow out of our reach.
  void calculateSimulationIslands() override {}

  void solveConstraints(btContactSolverInfo& settings) override {
    m_constraintSolver->solveGroup(
        &m_collisionObjects[0], m_collisionObjects.size(), m_dispatcher1->getInternalManifoldPointer(),
        m_dispatcher1->getNumManifolds(), m_constraints.size() > 0 ? &m_constraints[0] : nullptr,
        m_constraints.size(), settings, nullptr, m_dispatcher1);
  }
};
// NOLINTEND(misc-use-internal-linkage)

struct BulletEngine::Parts {
  Parts(int bodies, int joints, int pairs)
      : configuration(pools_for(pairs)),
        dispatcher(configuration, pairs),
        broadphase({-kWorldReach, -kWorldReach, -kWorldReach}, {kWorldReach, kWorldReach, kWorldReach},
                   bodies + 1 + kMostObstacles, &pair_cache, /*disableRaycastAccelerator=*/true),
        solver(bodies, joints, pairs),
        world(&dispatcher, &broadphase, &solver, &configuration) {
    grow_pair_cache(pair_cache, pairs);
  }

  btDefaultCollisionConfiguration configuration;
  RoomyDispatcher dispatcher;
  BoundedPairCache pair_cache;
  bt32BitAxisSweep3 broadphase;
  RoomySolver solver;
  UndividedWorld world;
};

BulletEngine::BulletEngine(int bodies, int joints)
    : parts_(std::make_unique<Parts>(bodies, joints, std::min(16 * bodies, BoundedPairCache::kMostPairs))) {}
BulletEngine::~BulletEngine() = default;

btDiscreteDynamicsWorld& BulletEngine::world() { return parts_->world; }

}  // namespace odori
