#include "player/doctor/doctor.h"

#include "player/doctor/patient.h"

namespace odori {

Findings examine_rig(const Role& role) {
  const Patient patient(role);
  Findings findings;
  for (const auto examine :
       {examine_names, examine_legs, examine_chains, examine_deform_order, examine_weights, examine_bodies})
    examine(patient, findings);
  sort_findings(findings);
  return findings;
}

}  // namespace odori
