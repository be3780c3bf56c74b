# cmake -DFOLDER=shaders -DOUTPUT=shaders.h -P embed_shaders.cmake
# Writes a header in which shaders/skin.vert is the string odori::shaders::skin_vert.
file(GLOB files ${FOLDER}/*.vert ${FOLDER}/*.frag ${FOLDER}/*.glsl)
set(header "#pragma once\n\nnamespace odori::shaders {\n")
foreach(file ${files})
  get_filename_component(name ${file} NAME)
  string(MAKE_C_IDENTIFIER ${name} name)
  file(READ ${file} source)
  string(APPEND header "\ninline constexpr const char* ${name} = R\"glsl(${source})glsl\";\n")
endforeach()
file(WRITE ${OUTPUT} "${header}\n}  // namespace odori::shaders\n")
