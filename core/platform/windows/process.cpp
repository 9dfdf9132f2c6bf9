#include "core/platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

namespace bingo::platform {

// Arguments and paths are UTF-8 through the programs' manifest.
void prepareProcess()
{
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // The console outlives the program, so it gets its own code page back.
    static const UINT usualCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(usualCodePage); });
}

bool standardErrorIsTerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

std::optional<std::string> systemEncoding()
{
    // Not GetACP(), which the manifest has made UTF-8 for this program alone.
    DWORD codePage = 0;
    GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTANSICODEPAGE | LOCALE_RETURN_NUMBER,
                   reinterpret_cast<LPWSTR>(&codePage), sizeof codePage / sizeof(WCHAR));
    if (codePage == CP_ACP || codePage == CP_UTF8)
        return std::nullopt;
    return "windows-" + std::to_string(codePage);
}

} // namespace bingo::platform
