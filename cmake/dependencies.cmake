find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(xsimd REQUIRED)
# Debian's package names xtl, which it neither needs nor installs.
set_target_properties(xsimd PROPERTIES INTERFACE_LINK_LIBRARIES "")

find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# The OpenGL loader is generated. `python3 -m glad` would fail where another Python shadows the system's.
find_program(GLAD glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions=
          --out-path ${glad_dir} c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)

# Debian ships Dear ImGui's back ends as sources among its examples.
find_path(IMGUI_BACKENDS imgui_impl_opengl3.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)
find_path(IMGUI_BACKEND_HEADERS imgui_impl_opengl3.h PATHS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
add_library(imgui_backends STATIC ${IMGUI_BACKENDS}/imgui_impl_sdl.cpp ${IMGUI_BACKENDS}/imgui_impl_opengl3.cpp)
set_target_properties(imgui_backends PROPERTIES UNITY_BUILD OFF)
target_include_directories(imgui_backends SYSTEM PUBLIC ${IMGUI_BACKEND_HEADERS})
target_link_libraries(imgui_backends PUBLIC PkgConfig::imgui SDL2::SDL2 ${CMAKE_DL_LIBS})
# Its OpenGL loader declares one element too few for an array that is in a union with all of them.
target_compile_options(imgui_backends PRIVATE $<$<CONFIG:Sanitized>:-fno-sanitize=array-bounds>)
