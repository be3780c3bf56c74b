# What `cmake --install` copies, and the package of it. Shaders and translations are inside the program.
set(ODORI_LICENCES "" CACHE PATH "A folder with the licences of the libraries that are compiled in")

set(CPACK_STRIP_FILES ON)
if(WIN32)
  include(packaging/windows/package.cmake)
else()
  include(packaging/linux/package.cmake)
endif()

install(FILES README.md CHANGELOG.md DESTINATION ${manual_folder})
install(DIRECTORY docs DESTINATION ${manual_folder})
if(ODORI_LICENCES)
  install(DIRECTORY ${ODORI_LICENCES}/ DESTINATION ${manual_folder}/licences)
endif()
include(CPack)
