#include "ui/parts/programme/night_dialog.h"

#include "core/deal/tickets.h"
#include "core/model/limits.h"
#include "ui/document/money_words.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/programme/programme_model.h"
#include "ui/parts/programme/programme_table.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace bingo::ui {

namespace {

/// A new night takes that of the user's locale.
Programme withCurrency(Programme programme)
{
    if (programme.currency == Currency() && programme.rows.front().id == PrizeId::None)
        programme.currency = MoneyWords::localCurrency();
    return programme;
}

} // namespace

NightDialog::NightDialog(Purpose purpose, const Programme& programme, const Context& context)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_model(new ProgrammeModel(withCurrency(programme), this))
    , m_logo(programme.event.logo)
    , m_title(makeLineEdit("title", tr("As the room sees it"), toQString(programme.event.title)))
    , m_logoButton(makeButton("logo", {}))
    , m_kind(makeComboBox("kind", {tr("75-ball: 5×5 cards"), tr("90-ball: one line, two lines and full house"),
                                   tr("90-ball tambola: all prizes at the same time"), tr("80-ball: 4×4 cards"),
                                   tr("30-ball: 3×3 cards")}))
    , m_cards(
          makeComboBox("cardSource", {tr("Make new cards"), tr("Read the cards from a file"), tr("No cards: only call"),
                                      tr("Make books to sell, with a page for each game")}))
    , m_count(makeSpinBox("cardCount", 1, limits::cardsInDeck, 300))
    , m_balls(
          makeComboBox("ballSource", {tr("Bingo Desk draws them"), tr("From a real cage: I type or click each one")}))
    , m_currency(makeLineEdit("nightCurrency", {}, toQString(m_model->programme().currency.symbol)))
    , m_table(new ProgrammeTable(m_model))
    , m_skipsColumns(makeCheckBox("skipColumns", tr("S&kip the columns that a pattern does not use"),
                                  programme.rules.skipsUnusedColumns))
    , m_lastCall(
          makeCheckBox("needsLastCall", tr("A &win must include the last call"), programme.rules.claimNeedsLastCall))
{
    setWindowTitle(purpose == Purpose::Start ? tr("New bingo night") : tr("Title and programme"));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addLayout(makeHead(purpose));
    layout->addLayout(makeProgramme(), 1);
    auto* options = new QHBoxLayout;
    options->addWidget(m_skipsColumns);
    options->addWidget(m_lastCall, 1);
    QLabel* currency = makeWholeLabel({}, tr("Currency"));
    currency->setBuddy(m_currency);
    options->addWidget(currency);
    options->addWidget(m_currency);
    m_currency->setMaxLength(8);
    m_currency->setMaximumWidth(lines(this, 3.5));
    connect(m_currency, &QLineEdit::textEdited, m_model, &ProgrammeModel::setSymbol);
    m_balls->setCurrentIndex(programme.rules.usesCage ? 1 : 0);
    layout->addLayout(options);
    layout->addWidget(makeDialogButtons(this, purpose == Purpose::Start ? tr("St&art") : tr("&Apply")));
    resizeInLines(this, 52, 34);

    // In the table, Enter edits a cell.
    auto* confirm = new QShortcut(this);
    confirm->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(confirm, &QShortcut::activated, this, [this] {
        m_title->setFocus();
        accept();
    });
    const auto holdWork = [this] { setHoldsWork(this, true); };
    connect(m_model, &ProgrammeModel::dataChanged, this, holdWork);
    connect(m_model, &ProgrammeModel::modelReset, this, holdWork);
    protectTypedWork(this);
    showLogo();
    m_title->setFocus();
}

Programme NightDialog::programme() const
{
    Programme programme = m_model->programme();
    programme.event.title = m_title->text().simplified().toStdString();
    programme.event.logo = m_logo;
    programme.rules = {m_lastCall->isChecked(), m_skipsColumns->isChecked(), m_balls->currentIndex() == 1};
    return programme;
}

void NightDialog::accept()
{
    if (!m_table->showsMistake())
        QDialog::accept();
}

NightDialog::Cards NightDialog::cards() const
{
    return static_cast<Cards>(m_cards->currentIndex());
}

Grid NightDialog::grid() const
{
    return std::array{Grid(), Grid::ticket(), Grid::ticket(), Grid::square(4), Grid::square(3)}.at(
        m_kind->currentIndex());
}

void NightDialog::showKind()
{
    constexpr int tambola = 2;
    const bool wasTambola = m_model->programme().rows == Programme::tambola().rows;
    if (m_kind->currentIndex() == tambola)
        m_model->replace(Programme::tambola());
    else
        m_model->replace(wasTambola ? Programme::suggestedFor(grid()) : m_model->programme().convertedTo(grid()));
    const int cardsInUnit = static_cast<int>(wholeStrips(1, grid()));
    const int cards = m_count->value() * std::exchange(m_cardsInUnit, cardsInUnit);
    m_count->setMaximum(static_cast<int>(mostCardsToMake(grid())) / cardsInUnit);
    m_count->setValue((cards + cardsInUnit - 1) / cardsInUnit);
    m_count->setSuffix(cardsInUnit > 1 ? tr(" strips of six") : tr(" cards"));
    m_count->setAccessibleName(cardsInUnit > 1 ? tr("Number of strips") : tr("Number of cards"));
    m_skipsColumns->setEnabled(grid() == Grid());
}

std::size_t NightDialog::cardCount() const
{
    return static_cast<std::size_t>(m_count->value()) * m_cardsInUnit;
}

QLayout* NightDialog::makeHead(Purpose purpose)
{
    m_title->setMaxLength(2 * limits::labelCharacters);
    m_count->setAccessibleName(tr("Number of cards"));
    m_count->setSuffix(tr(" cards"));
    connect(m_logoButton, &QPushButton::clicked, this, &NightDialog::chooseLogo);
    connect(m_cards, &QComboBox::currentIndexChanged, m_count, [this] { m_count->setVisible(cards() == Cards::New); });
    connect(m_kind, &QComboBox::currentIndexChanged, this, &NightDialog::showKind);

    auto* head = new QGridLayout;
    head->setColumnStretch(1, 1);
    const auto addRow = [&](int row, const QString& text, QWidget* field, QWidget* beside, bool isShown) {
        QLabel* label = makeLabel({}, text);
        label->setBuddy(field);
        for (int column = 0; QWidget * widget : std::initializer_list<QWidget*>{label, field, beside}) {
            head->addWidget(widget, row, column++);
            if (!isShown)
                widget->hide();
        }
    };
    head->setColumnMinimumWidth(0, lines(this, 3));
    addRow(0, tr("&Title"), m_title, m_logoButton, true);
    addRow(1, tr("K&ind"), m_kind, new QWidget, purpose == Purpose::Start);
    addRow(2, tr("&Cards"), m_cards, m_count, purpose == Purpose::Start);
    addRow(3, tr("&Balls"), m_balls, new QWidget, true);
    return head;
}

QLayout* NightDialog::makeProgramme()
{
    ProgrammeTable* const table = m_table;
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const QString& text, const std::function<void()>& run) {
        QPushButton* button = makeButton(name, text);
        connect(button, &QPushButton::clicked, table, run);
        buttons->addWidget(button);
    };
    addButton("addGame", tr("Add a &game"), [table] { table->addGame(); });
    addButton("addStage", tr("Add a &stage"), [table] { table->addStage(false); });
    addButton("addPrize", tr("Add a pri&ze"), [table] { table->addStage(true); });
    addButton("editBonus", tr("Sn&owball…"), [table] { table->editBonus(); });
    addButton("removeRow", tr("&Remove"), [table] { table->removeRow(); });
    addButton("moveUp", tr("Move &up"), [table] { table->moveGame(-1); });
    addButton("moveDown", tr("Move &down"), [table] { table->moveGame(1); });
    buttons->addStretch();

    QLabel* hint = makeLabel({},
                             tr("&Programme: type in a cell or double-click it, and drag a game to move it. A stage "
                                "follows the row above and keeps its marks. A prize is played for at the same time."),
                             Tone::Quiet);
    hint->setBuddy(table);

    QLabel* problem = makeLabel("programmeProblem", {}, Tone::Problem);
    problem->hide();
    const auto followModel = [this, problem] {
        problem->setText(m_model->problem());
        problem->setVisible(!m_model->problem().isEmpty());
        if (!m_currency->hasFocus())
            m_currency->setText(toQString(m_model->programme().currency.symbol));
    };
    connect(m_model, &ProgrammeModel::dataChanged, this, followModel);
    connect(m_model, &ProgrammeModel::modelReset, this, followModel);
    auto* layout = new QVBoxLayout;
    layout->addWidget(hint);
    layout->addWidget(table, 1);
    layout->addWidget(problem);
    layout->addLayout(buttons);
    return layout;
}

void NightDialog::chooseLogo()
{
    if (!m_logo.empty())
        m_logo = {};
    else if (const QString path = m_context.prompts.fileToOpen(this, tr("Choose a logo")); !path.isEmpty())
        m_context.attempt(tr("“%1” cannot be the logo").arg(QFileInfo(path).fileName()),
                          [&] { m_logo = pictures::read(path); });
    showLogo();
}

void NightDialog::showLogo()
{
    m_logoButton->setText(m_logo.empty() ? tr("Add a &logo…") : tr("Remove the &logo"));
    m_logoButton->setIcon(QPixmap::fromImage(pictures::decode(m_logo)));
}

} // namespace bingo::ui
