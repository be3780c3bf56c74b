include(GNUInstallDirs)
set(manual_folder ${CMAKE_INSTALL_DOCDIR})

# Libraries outside the system's folders are found where they were when it was built.
set_target_properties(odori PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS odori)
install(FILES packaging/linux/odori.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/odori.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES packaging/linux/odori.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES packaging/linux/odori.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE DESTINATION ${manual_folder})
install(FILES LICENSE DESTINATION ${manual_folder} RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The odori project")
set(CPACK_PACKAGE_DESCRIPTION "It plays MMD, VRM, glTF and FBX models with VMD, VRMA and BVH motions, swings
their hair and skirts with Bullet or a Verlet solver, checks their IK, and
exports video.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these only when it runs, so they cannot be read off the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libgl1-mesa-dri")
# SDL writes its error boxes in X's own fonts.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-vlgothic | fonts-noto-cjk | fonts-ipafont-gothic, xfonts-base")
