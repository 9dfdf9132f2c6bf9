#include "ui/parts/players/class_list_dialog.h"

#include "core/io/diagnostics.h"
#include "core/io/name_list.h"
#include "core/io/text_decoding.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include <set>

namespace bingo::ui {

ClassListDialog::ClassListDialog(Document& document, const QString& text, QWidget* parent)
    : QDialog(parent)
    , m_playing(document.state()->sharedLineup())
    , m_text(new QPlainTextEdit(text))
    , m_preview(new QListWidget)
    , m_rule(new RuleBox(this))
    , m_scope(new ScopePicker(document, CardAspect::Players))
    , m_summary(makeLabel("summary"))
    , m_outcome(document.isNight() ? tr("Each player is dealt a new card, which you then print. To say who holds the "
                                        "cards that you have, use Cards in Play.")
                                   : tr("Each player is dealt a card at random."))
{
    setWindowTitle(tr("Add players from a list"));
    m_text->setObjectName("names");
    m_text->setAccessibleName(tr("Names"));
    m_text->setPlaceholderText(tr("Paste or type the names, one a line"));
    m_text->setTabChangesFocus(true);
    m_text->moveCursor(QTextCursor::End);
    m_preview->setObjectName("understood");
    m_preview->setAccessibleName(tr("The players as read"));
    m_preview->setUniformItemSizes(true);
    m_preview->setSelectionMode(QAbstractItemView::NoSelection);
    m_summary->setMinimumHeight(lines(this, 2));
    QDialogButtonBox* buttons = makeDialogButtons(this, {});
    m_confirm = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout;
    form->addRow(tr("R&ule for them all"), m_rule);
    form->setRowVisible(m_rule, document.prize().pattern() == nullptr);
    auto* layout = new QGridLayout(this);
    layout->addWidget(makeHeading(tr("Your list")), 0, 0);
    layout->addWidget(makeHeading(tr("Players")), 0, 1);
    layout->addWidget(m_text, 1, 0);
    layout->addWidget(m_preview, 1, 1);
    layout->addWidget(m_summary, 2, 0, 1, 2);
    layout->addLayout(form, 3, 0, 1, 2);
    layout->addWidget(m_scope, 4, 0, 1, 2);
    layout->addWidget(buttons, 5, 0, 1, 2);
    setTabOrder(m_text, m_preview);
    setTabOrder(m_preview, m_rule);
    resizeInLines(this, 30, 27);

    connect(m_text, &QPlainTextEdit::textChanged, this, &ClassListDialog::read);
    protectTypedWork(this);
    m_text->setFocus();
    read();
}

void ClassListDialog::read()
{
    m_names.clear();
    m_preview->clear();
    setHoldsWork(this, !m_text->document()->isEmpty());
    QString problem;
    try {
        m_names = readNames(decodeText(m_text->toPlainText().toStdString()));
    } catch (const InputError& error) {
        problem = describe(error.problems()).value(0);
    }

    QStringList repeated;
    std::set<std::string> seen;
    const auto isPlaying = [this](CardIndex card) { return m_playing->placeOf(card).has_value(); };
    for (const Label& name : m_names) {
        m_preview->addItem(toQString(name.text()));
        if (!seen.insert(searchKey(name.text())).second ||
            std::ranges::any_of(m_playing->deck().find(name.text()), isPlaying))
            repeated << Words::shortened(name.text());
    }
    if (problem.isEmpty() && !repeated.isEmpty())
        problem = tr("Listed twice or playing already, and would get a second card: %1.")
                      .arg(Words::list(repeated.mid(0, 4), repeated.size()));

    m_summary->setText(problem.isEmpty() ? m_outcome : problem);
    setTone(m_summary, problem.isEmpty() ? Tone::Quiet : Tone::Problem);
    m_confirm->setText(m_names.empty() ? tr("&Add players")
                                       : tr("&Add %Ln player(s)", nullptr, asCount(m_names.size())));
    m_confirm->setEnabled(!m_names.empty());
}

} // namespace bingo::ui
