#pragma once

#include <QObject>
#include <QStringList>

namespace bingo::ui {

class Document;

/// What was typed as a call and not taken. A caller who is watching the cage sees no message that the next ball wipes
/// out, so this is told again after each of the next few calls, less whatever has been called since.
class MissedCalls : public QObject {
    Q_OBJECT

public:
    MissedCalls(Document& document, QObject* parent);

    void add(const QString& typed);
    void clear() { m_entries.clear(); }
    /// After the message of the step that is being made, which would replace it.
    void remindSoon();

signals:
    void reminded(const QString& reminder);

private:
    void noteCall();

    Document& m_document;
    QStringList m_entries;
    int m_callsLeft = 0;
};

} // namespace bingo::ui
