#pragma once

#include "core/desk/prompt.h"

#include <QObject>

namespace bingo::ui {

class CallBar;
class Caller;
class Document;
class NightActions;

/// The line and the buttons that guide the caller while the flashboard covers their window. The room can read it, so it
/// names no card that has not been claimed.
class CallerPrompt : public QObject {
    Q_OBJECT

public:
    /// It belongs to `night`.
    CallerPrompt(Document& document, Caller& caller, CallBar& bar, NightActions& night);

private:
    [[nodiscard]] QString text() const;
    [[nodiscard]] std::vector<desk::Prompt::Step> steps() const;
    [[nodiscard]] QString callingKeys() const;
    void refresh();

    Document& m_document;
    NightActions& m_night;
    QString m_typed;
    QString m_complaint;
};

} // namespace bingo::ui
