#include "app/cli/input_options.h"

#include "app/cli/console.h"
#include "core/io/calls_format.h"
#include "core/io/script_format.h"
#include "core/io/stack_format.h"
#include "core/io/text_decoding.h"
#include "core/store/session.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {

void InputOptions::addTo(CLI::App& command)
{
    command.add_option("FILE", m_file, "The file to read; standard input if it is - or left out");
}

Input InputOptions::read() const
{
    return concerning(m_file, [this]() -> Input {
        if (m_file != standardStream && isMatchFile(m_file))
            return {FileKind::MatchFile, readMatchFile(m_file)};
        std::string bytes = readBytes(m_file);
        if (startsLikeDatabase(bytes))
            return {FileKind::MatchFile, readMatchBytes(std::move(bytes))};

        const std::string text = decodeText(std::move(bytes));
        const FileKind kind = kindOfText(text);
        if (kind == FileKind::CallList && !holdsOnlyGameLines(text))
            throw InputError(0, "found only calls, expected a script, a stack, cards or a match");
        Diagnostics diagnostics;
        Match match = kind == FileKind::Stack ? readStack(text, diagnostics) : readScript(text, diagnostics);
        printWarnings(m_file, diagnostics.warnings());
        return {kind, startRecord(std::move(match), "Read from a text file")};
    });
}

} // namespace bingo::cli
