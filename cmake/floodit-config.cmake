include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/floodit-targets.cmake)

# Only those who ask for it need the image libraries.
if("image_files" IN_LIST floodit_FIND_COMPONENTS)
  find_package(PNG QUIET)
  find_package(JPEG QUIET)
  if(PNG_FOUND AND JPEG_FOUND AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/floodit-image-files.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/floodit-image-files.cmake)
    set(floodit_image_files_FOUND TRUE)
  endif()
endif()

foreach(floodit_component IN LISTS floodit_FIND_COMPONENTS)
  if(floodit_FIND_REQUIRED_${floodit_component} AND NOT floodit_${floodit_component}_FOUND)
    set(floodit_FOUND FALSE)
    set(floodit_NOT_FOUND_MESSAGE "The component ${floodit_component} is missing. There is one, \
image_files, which needs libpng and libjpeg and a floodit that was built with it.")
  endif()
endforeach()
