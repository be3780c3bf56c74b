# cmake -DFOLDER=shaders -DOUTPUT=shaders.h -P embed_shaders.cmake
# Writes a header in which shaders/skin.vert is the string odori::shaders::skin_vert. GLSL has no #include of its own,
# so each is replaced by its file here.
file(GLOB files ${FOLDER}/*.vert ${FOLDER}/*.frag)
set(header "#pragma once\n\nnamespace odori::shaders {\n")
foreach(file ${files})
  get_filename_component(name ${file} NAME)
  string(MAKE_C_IDENTIFIER ${name} name)
  file(READ ${file} source)
  while(source MATCHES "#include \"([a-z_.]+)\"")
    file(READ ${FOLDER}/${CMAKE_MATCH_1} included)
    string(REPLACE "${CMAKE_MATCH_0}" "${included}" source "${source}")
  endwhile()
  string(APPEND header "\ninline constexpr const char* ${name} = R\"glsl(${source})glsl\";\n")
endforeach()
file(WRITE ${OUTPUT} "${header}\n}  // namespace odori::shaders\n")
