// waylay.com. A terminal does not wait for a windowed program such as waylay.exe, so its output
// would land after the next prompt and its exit code would be lost. Given `waylay`, a terminal
// prefers this console program, which runs the game and waits for it.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

enum {
    LONGEST_PATH = 32768
};

// So that ending this program ends the game too.
static void tie_to_this_process(HANDLE game) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, game);
}

int main(void) {
    static wchar_t path[LONGEST_PATH];
    const DWORD length = GetModuleFileNameW(NULL, path, LONGEST_PATH);
    if (length > 3 && _wcsicmp(path + length - 3, L"com") == 0) {
        wmemcpy(path + length - 3, L"exe", 3);
    } else {
        path[0] = 0;
    }
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game;
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup,
                        &game)) {
        fputs("waylay: error: cannot start waylay.exe; keep it beside waylay.com\n", stderr);
        return EXIT_FAILURE;
    }
    tie_to_this_process(game.hProcess);
    WaitForSingleObject(game.hProcess, INFINITE);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
