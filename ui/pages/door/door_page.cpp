#include "ui/pages/door/door_page.h"

#include "core/edit/book_edits.h"
#include "core/model/life.h"
#include "core/phones/codes.h"
#include "ui/document/words.h"
#include "ui/pages/door/door_actions.h"
#include "ui/pages/door/sale_bar.h"
#include "ui/pages/door/sales_model.h"
#include "ui/pages/door/tonight_panel.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/striped_table.h"

#include <QBoxLayout>
#include <QHeaderView>

#include <ranges>

namespace bingo::ui {

DoorPage::DoorPage(const PageContext& context, QWidget* parent)
    : Page(parent)
    , m_context(context)
    , m_actions(new DoorActions(context))
    , m_bar(new SaleBar(context))
    , m_model(new SalesModel(context.document, this))
    , m_table(new StripedTable("sales", 1.7))
    , m_tonight(new TonightPanel(context.document, *m_actions))
    , m_codes(makeLabel("phoneCodes"))
    , m_note(makeLabel("salesNote", {}, Tone::Quiet))
    , m_join(makeButton("joinGame", {}))
    , m_correct(makeButton("correctSale", tr("C&orrect…")))
    , m_refund(makeButton("refundSale", {}))
    , m_left(makeButton("hasLeft", {}))
{
    setUpTable();
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_note, 1);
    const auto addButton = [&](QPushButton* button, std::function<void(SaleIndex)> run) {
        foot->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, run = std::move(run)] {
            if (const auto sale = selectedSale())
                run(*sale);
            firstFocus()->setFocus();
        });
    };
    addButton(m_join, [this](SaleIndex sale) { m_actions->joinRunningGame(sale); });
    addButton(m_correct, [this](SaleIndex sale) { m_actions->correct(sale); });
    addButton(m_refund, [this](SaleIndex sale) { m_actions->refund(sale); });
    addButton(m_left, [this](SaleIndex sale) { m_actions->toggleLeft(sale); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_bar);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_codes);
    layout->addLayout(foot);

    connect(m_table, &QTableView::activated, m_correct, &QPushButton::click);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &DoorPage::updateButtons);
    // The first printing gives the match its codes, and is no step of the log.
    connect(&context.document, &Document::deskChanged, this, [this] {
        if (isVisible())
            updateButtons();
    });
    connect(&context.document, &Document::replaced, this, &DoorPage::refresh);
    connect(&context.document, &Document::logged, this, [this, &navigator = context.navigator] {
        if (navigator.current() == PageName::Door && !isInUse() && !deckInBooks(m_context.document.match()))
            navigator.goTo(PageName::Play);
        if (isVisible())
            refresh();
    });
}

void DoorPage::addCommands(const CommandPlaces& places)
{
    m_actions->addCommands(places);
}

void DoorPage::setUpTable()
{
    m_table->setAccessibleName(tr("Sales"));
    m_table->setProperty("report", true);
    m_table->setModel(m_model);
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setMinimumSectionSize(lines(this, 3.6));
    header->setMaximumSectionSize(lines(this, 18));
    header->setResizeContentsPrecision(0);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(SalesModel::Name, QHeaderView::Stretch);
    header->setSectionResizeMode(SalesModel::Plays, QHeaderView::Stretch);
}

bool DoorPage::isInUse() const
{
    return usesDoor(m_context.document.match());
}

bool DoorPage::comesFirst() const
{
    return isInUse() && !hasPlay(m_context.document.match());
}

QWidget* DoorPage::sidePanel() const
{
    return m_tonight;
}

QWidget* DoorPage::firstFocus() const
{
    return m_bar->nameField();
}

void DoorPage::revealCard(Place place)
{
    const Document& document = m_context.document;
    if (const auto sale =
            saleOfCard(document.match(), document.deckIndex(), document.state()->lineup().deckIndex(place)))
        m_table->selectRow(m_model->rowOf(*sale));
}

void DoorPage::revealTakings()
{
    m_actions->treasurerAction()->trigger();
}

void DoorPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    refresh();
}

void DoorPage::refresh()
{
    const Match& match = m_context.document.match();
    m_model->refresh();
    if (!m_context.document.isNight())
        return;
    const bool hasPrices = match.accounts().tariff.hasPrices();
    m_table->setColumnHidden(SalesModel::Paid, !hasPrices);
    m_table->setColumnHidden(SalesModel::By, !hasPrices);
    m_refund->setText(hasPrices ? tr("&Refund…") : tr("&Take back…"));
    m_tonight->refresh();
    updateButtons();
}

std::optional<SaleIndex> DoorPage::selectedSale() const
{
    const QModelIndexList selected = m_table->selectionModel()->selectedIndexes();
    if (selected.isEmpty())
        return std::nullopt;
    const SaleIndex sale = m_model->saleIn(selected.front().row());
    const std::vector<Sale>& sales = m_context.document.match().accounts().sales;
    return sale < sales.size() && sales[sale].standing != Sale::Standing::Refunded ? std::optional(sale) : std::nullopt;
}

void DoorPage::updateButtons()
{
    const Match& night = m_context.document.match();
    const std::vector<Sale>& sales = night.accounts().sales;
    const auto sale = selectedSale();
    for (QPushButton* button : {m_correct, m_refund, m_left})
        button->setEnabled(sale && m_context.document.isEditable());
    m_left->setText(sale && sales[*sale].standing == Sale::Standing::Left ? tr("&Is back") : tr("Ha&s left"));

    const PrizeIndex live = m_context.document.liveIndex();
    m_join->setText(tr("&Join game %1 now").arg(Words::gameNumber(night, live)));
    m_join->setVisible(lifeOf(night, live) == Life::Running);
    m_join->setEnabled(m_correct->isEnabled() && sale && sales[*sale].standing == Sale::Standing::Playing &&
                       !gamesOf(night, sales[*sale]).contains(static_cast<std::uint32_t>(live)));

    if (sales.empty())
        m_note->setText(tr("Until the first sale, all are in play."));
    else
        m_note->setText(m_table->selectionModel()->hasSelection() ? QString() : tr("First click a sale:"));
    showCodes(sale || sales.empty() ? sale : sales.size() - 1);
}

void DoorPage::showCodes(std::optional<SaleIndex> index)
{
    constexpr std::size_t mostShown = 12;
    const Match& night = m_context.document.match();
    const Sale sale = index ? night.accounts().sales[*index] : Sale();
    const auto codes = phones::codesOnPaper(night, sale.deck);
    QStringList shown;
    if (codes && sale.standing != Sale::Standing::Refunded) {
        const Stock stock(night, sale.deck);
        for (const auto units = sale.units.indices(); const std::uint32_t unit : units | std::views::take(mostShown))
            shown << toQString(stock.name(IndexSet::of(unit)) + ": " + codes->of(unit))
                         .replace(' ', QChar::Nbsp)
                         .replace('-', u'\u2011');
    }
    m_codes->setVisible(!shown.isEmpty());
    m_codes->setText(tr("Phone code of %1").arg(Words::list(shown, sale.units.size())));
}

} // namespace bingo::ui
