#pragma once

#include "app/cli/command.h"
#include "core/io/files.h"
#include "core/io/text_decoding.h"
#include "core/model/task.h"

#include <span>

namespace bingo::cli {

/// The argument that stands for standard input or output.
inline constexpr const char* standardStream = "-";

inline constexpr const char* usualEncodings =
    "windows-1252 (Western European), windows-1250 (Central European), windows-1251 (Cyrillic) or utf-16le";

/// A line of "file:line: message" for each.
[[nodiscard]] std::string describe(const std::string& file, std::span<const Diagnostic> problems,
                                   std::string_view prefix = {});

void printWarnings(const std::string& file, std::span<const Diagnostic> warnings);

/// Runs `work`, and turns an Error from it into a Failure that names `file`.
template <typename Function>
auto concerning(const std::string& file, Function work)
{
    try {
        return work();
    } catch (const UnknownEncoding& error) {
        throw Failure(describe(file, error.problems()) +
                      "; if it is text in another encoding, name that with --encoding, such as " + usualEncodings);
    } catch (const InputError& error) {
        throw Failure(describe(file, error.problems()));
    } catch (const Error& error) {
        const Diagnostic problem{0, error.what()};
        throw Failure(describe(file, std::span(&problem, 1)));
    }
}

/// The same for `read(diagnostics)`, whose warnings are printed if it succeeds.
template <typename Function>
auto readWithWarnings(const std::string& file, Function read)
{
    Diagnostics diagnostics;
    auto result = concerning(file, [&] { return read(diagnostics); });
    printWarnings(file, diagnostics.warnings());
    return result;
}

/// Shows a percentage on standard error, if that is a terminal, until the task is gone.
[[nodiscard]] Task progressOnTerminal();

[[nodiscard]] std::string readBytes(const std::string& file, SizeLimit check = limits::checkFileBytes);

/// Writes a finished result to standard output, or replaces a file with it in one step.
void writeOutput(std::string_view bytes, const std::string& file = standardStream);

} // namespace bingo::cli
