#include "ui/pages/phones/seats_panel.h"

#include "core/phones/seats.h"
#include "ui/document/words.h"
#include "ui/pages/phones/qr_view.h"
#include "ui/pages/phones/seats_model.h"
#include "ui/parts/phones/phone_control.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/striped_table.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace bingo::ui {

SeatsPanel::SeatsPanel(const PageContext& context, QWidget* parent)
    : QWidget(parent)
    , m_document(context.document)
    , m_phones(context.phones)
    , m_model(new SeatsModel(context.document, context.phones, this))
    , m_table(new StripedTable("seats", 1.6))
    , m_link(makeButton("showLink", tr("Show their link…")))
    , m_rename(makeButton("renamePlayer", tr("Rename…")))
    , m_mute(makeButton("mutePhone", {}))
    , m_remove(makeButton("removePhone", {}))
{
    m_table->setAccessibleName(tr("Players with phones"));
    m_table->setProperty("report", true);
    m_table->setModel(m_model);
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setSectionResizeMode(QHeaderView::Stretch);
    m_mute->setToolTip(tr("A muted phone keeps its cards, but its Bingo! button does nothing."));
    m_remove->setToolTip(tr("Ends its link. To keep the player from joining again, close joining too."));

    auto* foot = new QHBoxLayout;
    foot->addStretch();
    for (QPushButton* button : {m_link, m_rename, m_mute, m_remove})
        foot->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addLayout(foot);

    connect(m_link, &QPushButton::clicked, this, &SeatsPanel::showLink);
    connect(m_rename, &QPushButton::clicked, this, [this] {
        if (const auto token = selected())
            m_phones.rename(*token);
    });
    connect(m_table, &QTableView::activated, m_rename, &QPushButton::click);
    connect(m_mute, &QPushButton::clicked, this, [this] { toggle(Seat::Standing::Muted); });
    connect(m_remove, &QPushButton::clicked, this, [this] { toggle(Seat::Standing::Removed); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SeatsPanel::updateButtons);
    connect(&m_document, &Document::deskChanged, this, &SeatsPanel::refresh);
    connect(&m_phones, &PhoneControl::presenceChanged, this, &SeatsPanel::refresh);
    updateButtons();
}

void SeatsPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

std::optional<SeatToken> SeatsPanel::selected() const
{
    const QModelIndexList rows = m_table->selectionModel()->selectedIndexes();
    if (rows.isEmpty() || !m_document.match().seats().contains(m_model->tokenIn(rows.front().row())))
        return std::nullopt;
    return m_model->tokenIn(rows.front().row());
}

void SeatsPanel::refresh()
{
    if (!isVisible())
        return;
    m_model->refresh();
    m_table->setColumnHidden(SeatsModel::FalseClaims, !m_document.isNight());
    m_mute->setVisible(m_document.isNight());
    updateButtons();
}

void SeatsPanel::updateButtons()
{
    const Match& match = m_document.match();
    const auto token = selected();
    const Seat seat = token ? match.seats().at(*token) : Seat();
    const bool isOpen = token && phones::isOpen(seat, match, m_document.liveIndex());
    m_link->setEnabled(isOpen && m_phones.isOn());
    m_rename->setEnabled(!seat.name.empty() && m_document.isEditable());
    m_mute->setEnabled(isOpen && m_document.isEditable());
    m_remove->setEnabled(token && m_document.isEditable());
    m_mute->setText(seat.standing == Seat::Standing::Muted ? tr("Unmute") : tr("Mute"));
    m_remove->setText(seat.standing == Seat::Standing::Removed ? tr("Let back in") : tr("Remove"));
}

void SeatsPanel::toggle(Seat::Standing standing)
{
    if (const auto token = selected()) {
        const bool isSo = m_document.match().seats().at(*token).standing == standing;
        m_phones.setStanding(*token, isSo ? Seat::Standing::Playing : standing);
    }
}

void SeatsPanel::showLink()
{
    const auto token = selected();
    if (!token)
        return;
    QDialog dialog(this);
    dialog.setWindowTitle(m_phones.nameOf(*token));
    auto* code = new QrView;
    code->setText(m_phones.linkOf(*token));
    QLabel* link = makeLabel("seatLink", m_phones.linkOf(*token), Tone::Quiet);
    link->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel(
        {}, tr("Whoever scans this gets the cards of %1. Show it to that player alone.").arg(m_phones.nameOf(*token))));
    layout->addWidget(code, 1);
    layout->addWidget(link);
    QDialogButtonBox* buttons = makeCloseButton(&dialog);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    resizeInLines(&dialog, 28, 26);
    dialog.exec();
}

} // namespace bingo::ui
