#pragma once

#include <QPlainTextEdit>

namespace bingo::ui {

/// Plain text with line numbers, in which lines can be marked. Lines count from 1. It has no undo of its own.
class NumberedText : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NumberedText(const QString& name, QWidget* parent = nullptr);

    /// Replaces only the part that differs, so the view stays where it is. Returns where that part now ends, or -1.
    int reviseText(const QString& text);

    enum class Mark : std::uint8_t { Current, Doubt, Mistake };
    void setMarks(std::map<int, Mark> marks);

    [[nodiscard]] int currentLine() const { return textCursor().blockNumber() + 1; }
    void goToLine(int line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitMargin();
    void paintMargin();

    QWidget* m_margin;
    std::map<int, Mark> m_marks;
};

} // namespace bingo::ui
