#pragma once

#include <QObject>

namespace bingo::ui {

class Document;

/// In a night, hands a call to the entry wherever in `area` it is typed, unless a field there takes the text itself.
class TypedCalls : public QObject {
    Q_OBJECT

public:
    TypedCalls(const Document& document, QWidget* area);

signals:
    /// Whoever hears this gives the keyboard to the entry.
    void entryWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Document& m_document;
};

} // namespace bingo::ui
