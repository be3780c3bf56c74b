set(manual_folder .)

set(resources ${PROJECT_BINARY_DIR}/resources)
find_program(RSVG_CONVERT rsvg-convert)
find_program(ICOTOOL icotool)
if(RSVG_CONVERT AND ICOTOOL)
  file(MAKE_DIRECTORY ${resources})
  foreach(size 16 32 48 256)
    execute_process(COMMAND ${RSVG_CONVERT} --width ${size} --output ${resources}/${size}.png
      ${PROJECT_SOURCE_DIR}/packaging/odori.svg COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  execute_process(COMMAND ${ICOTOOL} --create --output odori.ico 16.png 32.png 48.png --raw 256.png
    WORKING_DIRECTORY ${resources} COMMAND_ERROR_IS_FATAL ANY)
  set(icon_line "1 ICON \"${resources}/odori.ico\"")
endif()
enable_language(RC)
configure_file(packaging/windows/odori.rc.in ${resources}/odori.rc @ONLY)
target_sources(odori PRIVATE ${resources}/odori.rc)

install(TARGETS odori odori_console DESTINATION .)
install(FILES packaging/windows/start-here.txt DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME odori.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows-x64)
