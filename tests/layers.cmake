# Fails if a folder includes one that stands later in this list, if a page includes another page, or if a system header
# or Qt is used in the wrong place.
cmake_minimum_required(VERSION 3.25)

set(core platform text random model play io office audit odds edit night deal words again
    import/labels import/sources import/layout import/proposals import/lists import
    door desk report source store phones host web)
set(ui
    toolkit/style toolkit/widgets
    document
    parts/patterns parts/cards parts/look parts/paper parts/designs parts/platform parts/phones parts/export parts/players parts/text parts/lists parts/words
    parts/import parts/money parts/programme parts/books parts/files
    pages pages/welcome pages/words pages/door pages/phones pages/play/room pages/play/calls pages/play/night pages/play pages/results
    pages/equivalence/deal pages/equivalence pages/odds pages/text
    shell/games shell/help shell
)
list(TRANSFORM core PREPEND core/)
list(TRANSFORM ui PREPEND ui/)
set(layers ${core} ${ui})

# Sets NAME_rank to the place of the file's folder among the layers, and NAME_page to its page, if it is part of one.
function(locate name file)
    cmake_path(GET file PARENT_PATH folder)
    string(REGEX REPLACE "/platform/.*" "/platform" folder "${folder}")
    list(FIND layers "${folder}" rank)
    if(rank EQUAL -1)
        message(SEND_ERROR "${file} is in no layer")
    endif()
    string(REGEX MATCH "^ui/pages/[a-z_]+/" page ${file})
    set(${name}_rank ${rank} PARENT_SCOPE)
    set(${name}_page "${page}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE files RELATIVE ${source} ${source}/core/*.h ${source}/core/*.cpp ${source}/ui/*.h ${source}/ui/*.cpp)
if(NOT files)
    message(FATAL_ERROR "No sources were found in ${source}")
endif()
foreach(file IN LISTS files)
    locate(own ${file})
    file(STRINGS ${source}/${file} narrowed REGEX "\\.string\\(\\)")
    if(narrowed AND NOT file MATCHES "/posix/")
        message(SEND_ERROR "${file} would spoil a name on Windows; use utf8Of(): ${narrowed}")
    endif()
    file(STRINGS ${source}/${file} includes REGEX "^#include")
    foreach(line IN LISTS includes)
        if(line MATCHES "\"((core|ui|app|tests)/.*)\"")
            locate(used ${CMAKE_MATCH_1})
            if(used_rank GREATER own_rank)
                message(SEND_ERROR "${file} reaches up: ${line}")
            elseif(own_page AND used_page AND NOT own_page STREQUAL used_page)
                message(SEND_ERROR "${file} reaches into another page: ${line}")
            endif()
        elseif(line MATCHES "<Q" AND file MATCHES "^core/")
            message(SEND_ERROR "${file} uses Qt: ${line}")
        elseif(line MATCHES "<(sys/|unistd|fcntl|windows)" AND NOT file MATCHES "/platform/")
            message(SEND_ERROR "${file} uses the operating system outside a platform folder: ${line}")
        endif()
    endforeach()
endforeach()
