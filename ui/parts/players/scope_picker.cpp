#include "ui/parts/players/scope_picker.h"

#include "ui/document/reopen_offer.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>

namespace bingo::ui {

ScopePicker::ScopePicker(Document& document, CardAspect aspect, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_aspect(aspect)
    , m_choices(makeComboBox("scope", {}))
    , m_reopen(new QWidget)
{
    QLabel* label =
        makeWholeLabel({}, aspect == CardAspect::Faces ? tr("The changed card applies t&o") : tr("Applies t&o"));
    label->setBuddy(m_choices);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_choices, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_reopen);
    auto* reopenRow = new QHBoxLayout(m_reopen);
    reopenRow->setContentsMargins({});
    reopenRow->addWidget(new ReopenOffer("scopeReopen", document));

    connect(m_choices, &QComboBox::activated, this, &ScopePicker::changed);
    connect(this, &ScopePicker::changed, this, &ScopePicker::offerReopening);
    connect(&document, &Document::logged, this, [this] {
        listScopes();
        emit changed();
    });
    listScopes();
    offerReopening();
}

Scope ScopePicker::scope() const
{
    return m_scopes.at(m_choices->currentIndex());
}

void ScopePicker::setAspect(CardAspect aspect)
{
    m_aspect = aspect;
    listScopes();
    emit changed();
}

void ScopePicker::listScopes()
{
    const Match& match = m_document.match();
    const IndexSet allRunning = gamesThatAre(Life::Running, match, m_document.gameIndex());
    const IndexSet allFinished = gamesThatAre(Life::Finished, match, m_document.gameIndex());
    const std::optional<Scope> chosen = m_choices->currentIndex() > 0 ? std::optional(scope()) : std::nullopt;
    m_scopes = scopesFor(match, m_document.gameIndex(), m_aspect);
    m_choices->clear();
    for (const Scope& scope : m_scopes) {
        const IndexSet running = scope.games & allRunning;
        const QString games = Words::games(scope, match);
        if (const IndexSet finished = scope.games & allFinished; !finished.empty())
            m_choices->addItem(scope.games.size() == 1 ? tr("%1, which is finished").arg(games)
                                                       : tr("%1, even those that are finished").arg(games));
        else if (running.empty())
            m_choices->addItem(games);
        else if (scope.games.size() == 1)
            m_choices->addItem(tr("%1, which is running").arg(games));
        else
            m_choices->addItem(tr("%1 (running: %2)").arg(games, Words::gameNumbers(running, match)));
        if (scope == chosen)
            m_choices->setCurrentIndex(m_choices->count() - 1);
    }
}

void ScopePicker::offerReopening()
{
    m_reopen->setVisible(!scope().games.contains(static_cast<std::uint32_t>(m_document.gameIndex())));
}

bool performInScope(const Context& context, const QString& name, const Scope& scope,
                    const std::function<Edit(const Match&)>& build, const QString& undoWarning)
{
    Document& document = context.document;
    Document::Action action{name};
    action.undoWarning = undoWarning;
    if (scope.games.empty())
        action.thenShow = document.match().prizeCount();
    if (!document.perform(action, [&build](const Match& match, PrizeIndex) { return build(match); }))
        return false;
    if (!scope.games.empty() && !scope.games.contains(static_cast<std::uint32_t>(document.gameIndex())))
        context.remark((scope.games.size() == 1 ? ScopePicker::tr("Done for game %1. The game on show is as it was.")
                                                : ScopePicker::tr("Done for games %1. The game on show is as it was."))
                           .arg(Words::gameNumbers(scope.games, document.match())));
    return true;
}

} // namespace bingo::ui
