# Gives a target the folder of a library's header. `package` is Debian's, for the message.
function(floodit_find_header target variable header package)
  find_path(${variable} ${header} ${ARGN})
  if(NOT ${variable})
    message(FATAL_ERROR "floodit needs ${header}. Install it (${package} on Debian), \
or set ${variable} to the folder that holds it.")
  endif()
  target_include_directories(${target} SYSTEM PRIVATE ${${variable}})
endfunction()
