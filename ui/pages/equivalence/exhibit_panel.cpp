#include "ui/pages/equivalence/exhibit_panel.h"

#include "ui/pages/equivalence/number_strip.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/elided_label.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

#include <QBoxLayout>
#include <QPushButton>

namespace bingo::ui {

class ExhibitPanel::Cards : public LazyListModel {
public:
    using LazyListModel::LazyListModel;

    void setExhibit(Exhibit exhibit)
    {
        m_exhibit = std::move(exhibit);
        refresh();
    }

    [[nodiscard]] const Exhibit& exhibit() const { return m_exhibit; }

    void setCircled(std::optional<Ball> ball)
    {
        if (std::exchange(m_circled, ball) != ball)
            refresh();
    }

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_exhibit.cardCount; }

    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override
    {
        // A tooltip would cover the numbers that are being pointed at.
        if (!CardPicture::answers(role) || role == Qt::ToolTipRole)
            return {};
        CardPicture picture = m_exhibit.card(row);
        picture.circled = picture.cellsOf(m_circled);
        return picture.data(role);
    }

private:
    Exhibit m_exhibit;
    std::optional<Ball> m_circled;
};

ExhibitPanel::ExhibitPanel(QWidget* parent)
    : QFrame(parent)
    , m_sentence(new ElidedLabel("exhibit"))
    , m_detail(makeLabel("exhibitDetail", {}, Tone::Quiet))
    , m_nextSet(makeButton("nextSet", tr("Next shape")))
    , m_tools(new QHBoxLayout)
    , m_numbers(new NumberStrip)
    , m_cards(new Cards(this))
    , m_grid(new CardGrid(m_cards))
{
    setTone(this, Tone::Plain);
    m_sentence->setFont(scaled(font(), 1.15, true));
    m_sentence->setLeastScale(0.7);
    m_nextSet->setProperty("compact", true);
    m_grid->setObjectName("exhibitCards");
    m_grid->setAccessibleName(tr("The cards that are compared"));
    m_grid->setLook(CardGrid::Look::Panel);
    m_grid->setFocusPolicy(Qt::TabFocus);
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    m_tools->setSpacing(4);
    m_tools->addWidget(m_detail, 1);
    m_tools->addWidget(m_nextSet);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 10, 2);
    layout->setSpacing(3);
    layout->addWidget(m_sentence);
    layout->addLayout(m_tools);
    layout->addWidget(m_numbers);
    layout->addWidget(m_grid, 1);

    connect(m_nextSet, &QPushButton::clicked, this, &ExhibitPanel::nextSetWanted);
    connect(m_grid, &CardGrid::itemChosen, this,
            [this](int item) { emit cardChosen(m_cards->exhibit().indexOf(item)); });
    connect(m_numbers, &NumberStrip::ballPointed, this, &ExhibitPanel::pointAt);
    connect(m_grid, &CardGrid::ballPointed, this, &ExhibitPanel::pointAt);
}

void ExhibitPanel::setExhibit(Exhibit exhibit)
{
    m_sentence->setText(exhibit.headline.text);
    m_detail->setText(exhibit.headline.detail);
    setTone(m_detail, exhibit.headline.tone == Tone::Alarm ? Tone::Problem : Tone::Quiet);
    m_nextSet->setVisible(exhibit.setCount > 1);
    m_numbers->setNumbers(exhibit.numbers, exhibit.areShared, exhibit.format);
    m_numbers->setVisible(!exhibit.numbers.empty());
    m_cards->setExhibit(std::move(exhibit));
    m_grid->scrollToTop();
}

void ExhibitPanel::select(std::optional<CardIndex> card)
{
    const Exhibit& exhibit = m_cards->exhibit();
    std::size_t item = 0;
    while (item < exhibit.cardCount && exhibit.indexOf(item) != card)
        ++item;
    m_grid->selectItem(item < exhibit.cardCount ? static_cast<int>(item) : -1);
}

void ExhibitPanel::setPlaceholder(const QString& text)
{
    m_grid->setPlaceholder(text);
}

void ExhibitPanel::addTool(QWidget* tool)
{
    m_tools->addWidget(tool);
}

void ExhibitPanel::pointAt(std::optional<Ball> ball)
{
    m_numbers->setCircled(ball);
    m_cards->setCircled(ball);
}

} // namespace bingo::ui
