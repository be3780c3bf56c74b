odori_library(ui
  SOURCES
    actions.cpp
    bone_tab.cpp
    file_browser.cpp
    gui.cpp
    help.cpp
    input.cpp
    labels.cpp
    menu_bar.cpp
    morph_tab.cpp
    notices.cpp
    overlay_canvas.cpp
    overlays.cpp
    scene_picture.cpp
    scene_tab.cpp
    side_panel.cpp
    system_look.cpp
    theme.cpp
    timeline.cpp
    view_tab.cpp
    widgets.cpp
    window.cpp
  PUBLIC odori_scene odori_render
  PRIVATE imgui_backends odori_demo)
