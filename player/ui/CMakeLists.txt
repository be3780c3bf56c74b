odori_library(ui
  SOURCES
    app/actions.cpp
    app/error_box.cpp
    app/file_actions.cpp
    app/gui.cpp
    app/input.cpp
    app/loader.cpp
    app/menu_bar.cpp
    app/preferences.cpp
    app/sound_player.cpp
    app/system_look.cpp
    app/window.cpp
    dialogs/bake_dialog.cpp
    dialogs/dialogs.cpp
    dialogs/export_dialog.cpp
    dialogs/file_browser.cpp
    dialogs/help.cpp
    dialogs/load_report.cpp
    dialogs/lost_files_dialog.cpp
    dialogs/readme_dialog.cpp
    dialogs/unsaved_dialog.cpp
    dialogs/work_dialog.cpp
    i18n/catalogue.cpp
    i18n/language.cpp
    i18n/line_break.cpp
    tabs/bone_tab.cpp
    tabs/compare_tab.cpp
    tabs/doctor_tab.cpp
    tabs/fit_tab.cpp
    tabs/ik/ik_link_section.cpp
    tabs/ik/ik_solver_section.cpp
    tabs/ik/ik_tab.cpp
    tabs/morph_tab.cpp
    tabs/name_map_section.cpp
    tabs/placement_section.cpp
    tabs/scene_tab.cpp
    tabs/settings_row.cpp
    tabs/side_panel.cpp
    tabs/swing/collider_section.cpp
    tabs/swing/swing_bone_section.cpp
    tabs/swing/swing_sliders.cpp
    tabs/swing/swing_tab.cpp
    tabs/swing/world_sections.cpp
    tabs/view_tab.cpp
    timeline/frame_plot.cpp
    timeline/timeline.cpp
    timeline/timeline_contacts.cpp
    timeline/timeline_curves.cpp
    timeline/timeline_plot.cpp
    viewport/footprints.cpp
    viewport/gizmo.cpp
    viewport/handles.cpp
    viewport/ik_overlay.cpp
    viewport/notices.cpp
    viewport/overlay_canvas.cpp
    viewport/pixel_grid.cpp
    viewport/scene_picture.cpp
    viewport/swing_overlay.cpp
    viewport/timing_overlay.cpp
    viewport/viewport.cpp
    widgets/composition.cpp
    widgets/font.cpp
    widgets/labels.cpp
    widgets/setting_widgets.cpp
    widgets/theme.cpp
    widgets/widget_map.cpp
    widgets/widgets.cpp
  PUBLIC odori_editor odori_export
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
