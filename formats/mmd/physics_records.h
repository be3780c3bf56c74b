// The parts of a rigid body and of a joint that PMD and PMX lay out alike.
#pragma once

#include "base/bytes.h"
#include "formats/model/model.h"

namespace odori {

inline constexpr size_t kBodyFieldBytes = 61;
inline constexpr size_t kJointFieldBytes = 96;

// From the group to the mode.
void read_body_fields(ByteReader& reader, RigidBody& body);
void write_body_fields(ByteWriter& writer, const RigidBody& body);

// From the position to the angular spring.
void read_joint_fields(ByteReader& reader, Joint& joint);
void write_joint_fields(ByteWriter& writer, const Joint& joint);

}  // namespace odori
