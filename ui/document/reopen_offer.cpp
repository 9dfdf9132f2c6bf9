#include "ui/document/reopen_offer.h"

#include "core/edit/life_edits.h"
#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QBoxLayout>

namespace bingo::ui {

ReopenOffer::ReopenOffer(const QString& name, Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_text(new ElidedLabel(name + "Text"))
{
    setObjectName(name);
    QToolButton* reopen = makeSmallButton(name + "Button", tr("Reopen"), tr("Reopen this game (Shift+F9)"));
    reopen->setMinimumWidth(0);
    reopen->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text, 1);
    layout->addWidget(reopen);

    connect(reopen, &QToolButton::clicked, this, [this] { reopenGameOnShow(m_document); });
    connect(&document, &Document::stateChanged, this, &ReopenOffer::showState);
    connect(&document, &Document::storageChanged, this, &ReopenOffer::showState);
    connect(&document, &Document::finishedGameTouched, this, [this] {
        m_text->setText(
            tr("Not taken: game %1 is finished.").arg(Words::gameNumber(m_document.match(), m_document.gameIndex())));
        setTone(m_text, Tone::Problem);
    });
    showState();
}

void ReopenOffer::showState()
{
    m_text->setText(tr("Game %1 is finished.").arg(Words::gameNumber(m_document.match(), m_document.gameIndex())));
    setTone(m_text, Tone::Quiet);
    const bool isOffered = m_document.isEditable() && m_document.isFinished() && m_document.showsLiveGame();
    // Showing a widget that has no parent yet would make it a window.
    if (!isOffered || parentWidget() != nullptr)
        setVisible(isOffered);
}

void finishGameOnShow(Document& document)
{
    document.perform({ReopenOffer::tr("Finish game %1").arg(Words::gameNumber(document.match(), document.gameIndex()))},
                     edits::finish);
}

void reopenGameOnShow(Document& document)
{
    document.perform({ReopenOffer::tr("Reopen game %1").arg(Words::gameNumber(document.match(), document.gameIndex()))},
                     edits::reopen);
}

} // namespace bingo::ui
