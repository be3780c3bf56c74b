odori_library(doctor
  SOURCES
    bodies.cpp
    chains.cpp
    deform_order.cpp
    doctor.cpp
    finding.cpp
    layout.cpp
    leg_faults.cpp
    leg_trials.cpp
    legs.cpp
    names.cpp
    need_for_fit.cpp
    survey.cpp
    tracks.cpp
    weights.cpp
  PUBLIC odori_analysis)
