odori_library(ui
  SOURCES
    actions.cpp
    bake_dialog.cpp
    bakery.cpp
    bone_tab.cpp
    catalogue.cpp
    collider_section.cpp
    compare_tab.cpp
    composition.cpp
    doctor_tab.cpp
    error_box.cpp
    export_dialog.cpp
    file_actions.cpp
    file_browser.cpp
    fit_tab.cpp
    font.cpp
    footprints.cpp
    frame_plot.cpp
    gizmo.cpp
    gui.cpp
    handles.cpp
    help.cpp
    ik_bench.cpp
    ik_link_section.cpp
    ik_overlay.cpp
    ik_solver_section.cpp
    ik_tab.cpp
    input.cpp
    labels.cpp
    language.cpp
    line_break.cpp
    load_report.cpp
    loader.cpp
    lost_files_dialog.cpp
    menu_bar.cpp
    morph_tab.cpp
    name_map_section.cpp
    notices.cpp
    overlay_canvas.cpp
    overlays.cpp
    pixel_grid.cpp
    placement_section.cpp
    preferences.cpp
    readme_dialog.cpp
    scene_picture.cpp
    scene_tab.cpp
    settings_row.cpp
    side_panel.cpp
    sound_player.cpp
    stop_question.cpp
    swing_bone_section.cpp
    swing_overlay.cpp
    swing_sliders.cpp
    swing_tab.cpp
    swing_view.cpp
    system_look.cpp
    theme.cpp
    timeline.cpp
    timeline_contacts.cpp
    timeline_curves.cpp
    timeline_plot.cpp
    timing_overlay.cpp
    unsaved_dialog.cpp
    view_tab.cpp
    widgets.cpp
    window.cpp
    world_sections.cpp
  PUBLIC odori_doctor odori_film
  PRIVATE third_party::imgui third_party::sdl odori_demo)

# The catalogue's files, end to end, become the string odori::translations::ja.
file(GLOB catalogue_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/ja/*.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue_files})
set(catalogue "")
foreach(file ${catalogue_files})
  file(READ ${file} text)
  string(APPEND catalogue "${text}\n")
endforeach()
file(CONFIGURE OUTPUT embedded/translations.h @ONLY CONTENT [[
#pragma once

namespace odori::translations {
inline constexpr const char* ja = R"tsv(@catalogue@)tsv";
}
]])
target_include_directories(odori_ui SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
odori_spare_the_optimiser(odori_ui)
