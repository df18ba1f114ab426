# Joins a main file and all of ours that it needs into one source file for a judge to compile.
#   cmake -DROOT=<sources> -DMAIN=<file> -DPROTOCOL=<name> -DOUTPUT=<file> -P JoinSources.cmake
# Each header is pasted where it is first included, and the .cpp beside it follows at the end.
cmake_minimum_required(VERSION 3.22)

function(paste path result)
  file(READ "${ROOT}/${path}" text)
  string(REPLACE "#pragma once\n" "" text "${text}")
  string(REGEX MATCHALL "#include \"[^\"]+\"" directives "${text}")
  foreach(directive IN LISTS directives)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" header "${directive}")
    get_property(pasted GLOBAL PROPERTY pasted_headers)
    set(header_text "")
    if(NOT header IN_LIST pasted)
      set_property(GLOBAL APPEND PROPERTY pasted_headers "${header}")
      paste("${header}" header_text)
    endif()
    string(REPLACE "${directive}\n" "${header_text}" text "${text}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

paste("${MAIN}" joined)
string(REPLACE "MAZE_PROTOCOL" "\"${PROTOCOL}\"" joined "${joined}")

# Pasting a .cpp can bring in more headers, so the list grows while it is walked.
set(next 0)
get_property(pasted GLOBAL PROPERTY pasted_headers)
list(LENGTH pasted count)
while(next LESS count)
  list(GET pasted ${next} header)
  string(REGEX REPLACE "hpp$" "cpp" source "${header}")
  if(EXISTS "${ROOT}/${source}")
    paste("${source}" text)
    string(APPEND joined "\n${text}")
  endif()
  math(EXPR next "${next} + 1")
  get_property(pasted GLOBAL PROPERTY pasted_headers)
  list(LENGTH pasted count)
endwhile()

file(WRITE "${OUTPUT}"
  "// Joined from the sources of maze-judge-kit (MIT licence), for the ${PROTOCOL} protocol.\n"
  "// Needs only C++17. Change the kit's sources, not this file.\n\n"
  "#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)\n"
  "#error This file needs C++17 or later: compile it with -std=c++17.\n#else\n${joined}#endif\n")
