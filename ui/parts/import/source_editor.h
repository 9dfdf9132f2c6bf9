#pragma once

#include "core/import/source_ranges.h"

#include <QPlainTextEdit>

namespace bingo::ui {

/// A text of any length, of which it holds the part around what is lit.
class SourceEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SourceEditor(QWidget* parent = nullptr);

    struct Marks {
        std::vector<importing::ByteRange> lit;
        std::vector<std::size_t> faultyLines;
    };
    /// Scrolls to what is lit, unless the user is typing here. `text` must last until the next call.
    void showText(std::string_view text, const Marks& marks);

    /// With what has been typed into it.
    [[nodiscard]] std::string editedText() const;
    /// The text that has come from editedText(), which it now shows.
    void adopt(std::string_view text);

private:
    void load(std::string_view text, std::size_t around);
    [[nodiscard]] QTextCursor cursorOver(importing::ByteRange range) const;

    std::string_view m_text;
    importing::ByteRange m_part;
    std::size_t m_firstLine = 1;
};

} // namespace bingo::ui
