#include "core/import/sample.h"

#include "core/io/diagnostics.h"
#include "core/model/limits.h"

namespace bingo::importing {

void Sample::count(std::size_t line)
{
    try {
        limits::checkCardCount(++m_offered);
    } catch (const Error& error) {
        throw InputError(line, error.what());
    }
}

void Sample::passOver(std::size_t line)
{
    count(line);
    ++m_whole;
}

void Sample::offer(const Record& record)
{
    constexpr std::size_t mostKept = 1024;
    count(record.line);
    if (!record.defect.empty() || m_whole++ % m_stride != 0)
        return;

    auto kept = std::make_unique<Kept>(Kept{record, {}});
    for (Field& field : kept->record.fields) {
        field.text = field.text.substr(0, limits::labelCharacters);
        kept->text += field.text;
    }
    std::string_view text = kept->text;
    for (Field& field : kept->record.fields) {
        field.text = text.substr(0, field.text.size());
        text.remove_prefix(field.text.size());
    }
    m_kept.push_back(std::move(kept));

    if (m_kept.size() == mostKept) {
        for (std::size_t index = 1; index < mostKept / 2; ++index)
            m_kept[index] = std::move(m_kept[2 * index]);
        m_kept.resize(mostKept / 2);
        m_stride *= 2;
    }
}

} // namespace bingo::importing
