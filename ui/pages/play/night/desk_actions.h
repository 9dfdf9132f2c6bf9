#pragma once

#include "ui/pages/page.h"

class QMenu;

namespace bingo::ui {

class CallBar;
class Caller;

/// The keys of a night. What each does is the desk's to say.
class DeskActions : public ActionGroup {
    Q_OBJECT

public:
    DeskActions(const PageContext& context, Caller& caller, CallBar& bar);

    void addCommands(const CommandPlaces& places) const;
    [[nodiscard]] QAction* checkAction() const { return m_check; }

    /// Sends a command of the prompt, with what has been typed for it.
    void take(desk::Command command);
    /// Of one who reads numbers out.
    void setClaimantName(const QString& name) { m_claimantName = name.simplified(); }

    /// For its button, with its key.
    [[nodiscard]] static QString labelOf(const desk::Prompt::Step& step);

private:
    /// Where the prompt has no step for that key, the desk still gets `otherwise`, and can say why not.
    void press(desk::Key key, const std::optional<desk::Command>& otherwise);
    void editProgramme();

    Navigator& m_navigator;
    Caller& m_caller;
    CallBar& m_bar;
    QString m_claimantName;
    QAction* m_check;
    QAction* m_accept;
    QAction* m_reject;
    QAction* m_goOn;
    QAction* m_makeLive;
    QAction* m_programme;
};

} // namespace bingo::ui
