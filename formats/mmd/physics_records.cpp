#include "formats/mmd/physics_records.h"

namespace odori {

void read_body_fields(ByteReader& reader, RigidBody& body) {
  reader.read_into(body.group, body.mask, body.shape, body.size, body.position, body.rotation, body.mass,
                   body.linear_damping, body.angular_damping, body.restitution, body.friction, body.mode);
}

void write_body_fields(ByteWriter& writer, const RigidBody& body) {
  writer.write(body.group, body.mask, body.shape, body.size, body.position, body.rotation, body.mass,
               body.linear_damping, body.angular_damping, body.restitution, body.friction, body.mode);
}

void read_joint_fields(ByteReader& reader, Joint& joint) {
  reader.read_into(joint.position, joint.rotation, joint.linear_lower, joint.linear_upper,
                   joint.angular_lower, joint.angular_upper, joint.linear_spring, joint.angular_spring);
}

void write_joint_fields(ByteWriter& writer, const Joint& joint) {
  writer.write(joint.position, joint.rotation, joint.linear_lower, joint.linear_upper, joint.angular_lower,
               joint.angular_upper, joint.linear_spring, joint.angular_spring);
}

}  // namespace odori
