#pragma once

#include "player/editor/tasks/clash_task.h"
#include "player/editor/tasks/compare_task.h"
#include "player/editor/tasks/doctor_task.h"
#include "player/editor/tasks/ik_bench.h"
#include "player/editor/tasks/swing_bench.h"
#include "player/editor/tasks/tuning_task.h"

namespace odori {

// What is worked out about the selected model for the panels to show. Each follows the editor once a frame.
struct Studies {
  bool is_busy() const {
    return compare.is_busy() || tuning.is_busy() || doctor.is_busy() || clashes.is_busy();
  }

  CompareTask compare;
  TuningTask tuning;
  DoctorTask doctor;
  ClashTask clashes;
  IkBench ik;
  SwingBench swing;
};

}  // namespace odori
