# What `cmake --install` copies, and the Debian package of it. Shaders and translations are inside the program.
include(GNUInstallDirs)

install(TARGETS odori)
install(FILES packaging/odori.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/odori.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES packaging/odori.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES packaging/odori.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(ODORI_LICENCES "" CACHE PATH "A folder with the licences of the libraries that are compiled in")
if(ODORI_LICENCES)
  install(DIRECTORY ${ODORI_LICENCES}/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The odori project")
set(CPACK_PACKAGE_DESCRIPTION "It plays PMD and PMX models with VMD motions, swings their hair and skirts
with Bullet or a Verlet solver, checks their IK, and exports video.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these only when it runs, so they cannot be read off the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-vlgothic | fonts-noto-cjk | fonts-ipafont-gothic")
include(CPack)
