#include "ui/parts/platform/network_access.h"

#include <QCoreApplication>
#include <QDir>

#include <windows.h>

namespace bingo::ui {
namespace {

bool openWindowsFirewall()
{
    // Windows' own prompt may have left a rule that blocks the program, and that would win over any other.
    const std::wstring arguments =
        QString(R"(/d /s /c "netsh advfirewall firewall delete rule name=all dir=in program="%1" & )"
                R"(netsh advfirewall firewall add rule name="Bingo Desk" dir=in action=allow protocol=TCP )"
                R"(remoteip=localsubnet program="%1"")")
            .arg(QDir::toNativeSeparators(QCoreApplication::applicationFilePath()))
            .toStdWString();
    const std::wstring shell = qEnvironmentVariable("ComSpec").toStdWString();
    SHELLEXECUTEINFOW run{};
    run.cbSize = sizeof run;
    run.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC;
    run.lpVerb = L"runas";
    run.lpFile = shell.c_str();
    run.lpParameters = arguments.c_str();
    run.nShow = SW_HIDE;
    if (ShellExecuteExW(&run) == FALSE || run.hProcess == nullptr)
        return false;

    DWORD status = 1;
    WaitForSingleObject(run.hProcess, INFINITE);
    GetExitCodeProcess(run.hProcess, &status);
    CloseHandle(run.hProcess);
    return status == 0;
}

} // namespace

NetworkAccess systemNetworkAccess()
{
    return {platform::networks, openWindowsFirewall};
}

} // namespace bingo::ui
