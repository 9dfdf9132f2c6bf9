#include "ui/pages/door/door_actions.h"

#include "core/edit/book_edits.h"
#include "core/model/counts.h"
#include "core/model/life.h"
#include "core/night/prizes.h"
#include "ui/document/money_words.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/pages/door/advance_dialog.h"
#include "ui/pages/door/sale_dialogs.h"
#include "ui/pages/door/treasurer_dialog.h"
#include "ui/pages/tool_bar.h"
#include "ui/parts/books/books_dialog.h"
#include "ui/parts/books/price_form.h"
#include "ui/parts/export/export_actions.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>

#include <algorithm>

namespace bingo::ui {

DoorActions::DoorActions(const PageContext& context)
    : ActionGroup(context)
    , m_navigator(context.navigator)
    , m_exports(context.exports)
    , m_random(context.random)
{
    const auto hasBooks = [this] { return deckInBooks(night()).has_value(); };
    const auto hasStock = [this] { return document().isNight() && Stock(night()).size() > 0; };
    m_makeBooks =
        addAction({"makeBooks", tr("&Make Books…"), Needs::EditableMatch, {}, [this] { return document().isNight(); }},
                  [this] { makeBooks(); });
    m_addBooks =
        addAction({"addBooks", tr("Add More &Books…"), Needs::EditableMatch, {}, hasBooks}, [this] { addBooks(); });
    m_print = addAction({"printBooks", tr("P&rint Books…"), Needs::OpenMatch, {}, hasBooks},
                        [this] { m_exports.printCards(IndexSet::range(0, booksOf(night()).size())); });
    m_prices = addAction({"prices", tr("&Prices…"), Needs::EditableMatch, {}, hasStock}, [this] { editPrices(); });
    m_sell = addAction({"sellCards", tr("Sell cards"), Needs::EditableMatch}, [this] { editPrices(); });
    m_advance = addAction({"advanceSales", tr("&Advance Sales…"), Needs::EditableMatch, {}, hasStock},
                          [this] { addAdvanceSales(); });
    m_treasurer = addAction({"treasurer", tr("&Treasurer's Report…"), Needs::OpenMatch},
                            [this] { TreasurerDialog(this->context()).exec(); });
    showWhen(hasBooks, {m_addBooks, m_print});
    // Few sell word cards, and those who do find Prices in the menu.
    showWhen([this, hasStock] { return hasStock() && !usesDoor(night()) && !hasPlay(night()) && !night().wordGame(); },
             {m_sell});
    connect(&document(), &Document::logged, this, &DoorActions::updateActions);
}

void DoorActions::addCommands(const CommandPlaces& places)
{
    places.tools.addTools({{m_sell, "sell", {Job::Night}}});
    places.cards.addSeparator();
    QMenu* books = places.cards.addMenu(tr("&Books and Money"));
    books->addActions({m_makeBooks, m_addBooks, m_print});
    books->addSeparator();
    books->addActions({m_prices, m_advance, m_treasurer});
    keepTo({Job::Night}, {books->menuAction()});
}

bool DoorActions::perform(const QString& name, const std::function<Edit()>& build)
{
    return document().perform({.name = name, .isAtDoor = true}, [&build](const Match&, PrizeIndex) { return build(); });
}

void DoorActions::makeBooks()
{
    if (const auto obstacle = obstacleToNewBooks(night())) {
        const std::map<Obstacle, QString> reasons{
            {Obstacle::GameHasBegun,
             tr("A game has begun with the cards that you have. For another night, use File > Run Again.")},
            {Obstacle::BooksAreSold, tr("Some of the books that you have are sold. You can add more books to them.")},
            {Obstacle::MixedCards, tr("Books need number cards of one kind, and a pattern for every game.")}};
        return context().prompts.tell(context().window, tr("New books cannot be made for this night"),
                                      {reasons.at(*obstacle)});
    }

    BooksDialog dialog(night(), context().window);
    const auto make = [&] {
        return perform(tr("Make books"), [&] { return dialog.makeBooks(context().waiter, m_random()); });
    };
    if (runUntilDone(dialog, make) == QDialog::Rejected)
        return;
    if (night().accounts().tariff.hasPrices())
        m_navigator.goToUncovered(PageName::Door);
    m_print->trigger();
}

void DoorActions::addBooks()
{
    const std::size_t printed = booksOf(night()).size();
    MoreBooksDialog dialog(booksOf(night()), context().window);
    const auto add = [&] {
        return perform(tr("Add %1").arg(toQString(counts::books(dialog.count()))), [&] {
            return edits::addBooks(
                night(), context().waiter.waitFor(tr("Making the books…"),
                                                  [this, count = dialog.count(), seed = m_random()](const Task& task) {
                                                      return dealMoreBooks(night(), count, seed, task);
                                                  }));
        });
    };
    if (runUntilDone(dialog, add) != QDialog::Rejected)
        m_exports.printCards(IndexSet::range(printed, booksOf(night()).size()));
}

void DoorActions::editPrices()
{
    const bool usedDoor = usesDoor(night());
    QDialog dialog(context().window);
    dialog.setWindowTitle(tr("Prices"));
    auto* form = new PriceForm(night(), Stock(night()).isBooks() ? PriceForm::Unit::Book : PriceForm::Unit::Card);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    if (!night().accounts().sales.empty())
        layout->addWidget(makeLabel({}, tr("Sales that have been made keep their price."), Tone::Quiet));
    layout->addWidget(makeDialogButtons(&dialog, tr("&Apply")));
    resizeInLines(&dialog, 33, 17);
    protectTypedWork(&dialog);
    runUntilDone(dialog, [&] {
        return perform(tr("Change the prices"), [&] { return edits::setTariff(night(), form->tariff()); });
    });
    if (!usedDoor && usesDoor(night()))
        m_navigator.goToUncovered(PageName::Door);
}

void DoorActions::addAdvanceSales()
{
    AdvanceDialog dialog(context());
    const auto add = [&] {
        return perform(tr("Add %Ln advance sale(s)", nullptr, asCount(dialog.sales().size())),
                       [&] { return edits::sell(night(), dialog.sales()); });
    };
    if (runUntilDone(dialog, add) != QDialog::Rejected)
        m_navigator.goToUncovered(PageName::Door);
}

void DoorActions::correct(SaleIndex sale)
{
    const QString name = tr("Correct the sale of %1").arg(MoneyWords::sale(night().accounts().sales.at(sale), night()));
    CorrectSaleDialog dialog(night(), sale, context().window);
    runUntilDone(dialog,
                 [&] { return perform(name, [&] { return edits::correctSale(night(), sale, dialog.revised()); }); });
}

void DoorActions::refund(SaleIndex sale)
{
    Sale returned = night().accounts().sales.at(sale);
    RefundDialog dialog(night(), sale, context().window);
    runUntilDone(dialog, [&] {
        return context().attempt(tr("Nothing was refunded"), [&] { returned.units = dialog.units(); }) &&
               perform(tr("Refund the sale of %1").arg(MoneyWords::sale(returned, night())),
                       [&] { return edits::refundUnits(night(), sale, returned.units, dialog.amount(), dialog.by()); });
    });
}

void DoorActions::toggleLeft(SaleIndex sale)
{
    const Sale& player = night().accounts().sales.at(sale);
    const bool leaves = player.standing == Sale::Standing::Playing;
    const QString name = (leaves ? tr("Take %1 out of the games to come") : tr("Put %1 back into the games to come"))
                             .arg(MoneyWords::units(player.units, Stock(night(), player.deck)));
    perform(name, [&] { return edits::setLeft(night(), sale, leaves); });
}

void DoorActions::joinRunningGame(SaleIndex sale)
{
    const Sale& player = night().accounts().sales.at(sale);
    perform(tr("Let %1 into game %2")
                .arg(MoneyWords::units(player.units, Stock(night(), player.deck)),
                     Words::gameNumber(night(), document().liveIndex())),
            [&] { return edits::joinRunningGame(night(), sale); });
}

} // namespace bingo::ui
