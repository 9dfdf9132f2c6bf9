#include "ui/parts/designs/design_panel.h"

#include "core/model/limits.h"
#include "core/night/words.h"
#include "ui/document/words.h"
#include "ui/parts/designs/design_gallery.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/parts/paper/card_sheets.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/widgets/controls.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QTextBoundaryFinder>

namespace bingo::ui {
namespace {

std::vector<std::string> lettersIn(const QString& typed)
{
    std::vector<std::string> letters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, typed);
    for (qsizetype start = 0, end = 0; (end = finder.toNextBoundary()) > 0; start = end) {
        if (const QString letter = typed.sliced(start, end - start).trimmed(); !letter.isEmpty())
            letters.push_back(letter.toStdString());
    }
    return letters;
}

QPixmap swatchOf(Colour colour)
{
    QPixmap swatch(32, 32);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(2, 2, 28, 28, QColor(colour));
    return swatch;
}

} // namespace

DesignPanel::DesignPanel(const Context& context, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_gallery(new DesignGallery)
    , m_font(makeComboBox("designFont", {tr("As designed")}))
    , m_letters(makeLineEdit("designLetters", tr("Optional")))
    , m_lettersNote(makeWholeLabel("lettersNote"))
    , m_freeText(makeLineEdit("freeText", tr("Its text")))
    , m_cardsOnPage(makeComboBox("designCardsOnPage", {"1", "2", "4", "6"}))
{
    m_letters->setMaxLength(limits::labelCharacters);
    m_freeText->setMaxLength(limits::labelCharacters);
    m_font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_font->setMinimumContentsLength(10);

    auto* form = new QFormLayout;
    form->setSpacing(6);
    const auto addRow = [form](const QString& text, QWidget* field, std::initializer_list<QWidget*> beside) {
        auto* row = new QHBoxLayout;
        row->addWidget(field, 1);
        for (QWidget* widget : beside)
            row->addWidget(widget);
        QLabel* label = makeWholeLabel({}, text);
        label->setBuddy(field);
        form->addRow(label, row);
    };
    QLabel* onPage = makeWholeLabel({}, tr("Cards on a page"));
    onPage->setBuddy(m_cardsOnPage);
    form->addRow(tr("Colours"), makeColourButtons());
    addRow(tr("Font"), m_font, {onPage, m_cardsOnPage});
    addRow(tr("Heading"), m_letters, {m_lettersNote});
    m_freePicture = makePictureButton("freePicture", tr("Its picture…"), tr("Remove it"), pictures::sideForCell,
                                      [](Event&, Design& design) -> Picture& { return design.freePicture; });
    addRow(tr("Free cell"), m_freeText, {m_freePicture});
    auto* ownPictures = new QHBoxLayout;
    ownPictures->addWidget(makePictureButton("background", tr("Background…"), tr("Remove the background"),
                                             pictures::sideForCard,
                                             [](Event&, Design& design) -> Picture& { return design.background; }));
    ownPictures->addWidget(makePictureButton("designLogo", tr("Logo…"), tr("Remove the logo"), pictures::sideForCell,
                                             [](Event& event, Design&) -> Picture& { return event.logo; }));
    form->addRow(tr("Pictures"), ownPictures);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_gallery, 1);
    layout->addLayout(form);

    connect(m_gallery, &DesignGallery::chosen, this, &DesignPanel::takeReady);
    connect(m_font, &QComboBox::activated, this, [this](int index) {
        change([&](Event&, Design& design) {
            design.fonts = index == 0 ? readyDesign(toQString(design.name)).fonts
                                      : std::vector{m_font->itemText(index).toStdString()};
        });
    });
    connect(m_cardsOnPage, &QComboBox::textActivated, this, [this](const QString& count) {
        change([&](Event&, Design& design) { design.cardsOnPage = count.toInt(); });
    });
    connect(m_letters, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](Event&, Design& design) { design.letters = lettersIn(text); }, true);
    });
    connect(m_freeText, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](Event&, Design& design) { design.freeText = text.simplified().toStdString(); }, true);
    });
}

void DesignPanel::setEvent(const Event& event, Grid grid, bool hasItems)
{
    m_event = event;
    m_grid = grid;
    m_hasItems = hasItems;
    refresh();
}

QWidget* DesignPanel::firstFocus() const
{
    return m_gallery;
}

void DesignPanel::showEvent(QShowEvent* /*event*/)
{
    // Not before, since listing the fonts takes a while.
    for (const QString& family : m_font->count() == 1 ? QFontDatabase::families(QFontDatabase::Latin) : QStringList()) {
        // Qt adds the foundry to a family that several have.
        const QString name = family.section(" [", 0, 0);
        if (m_font->findText(name) < 0) {
            m_font->addItem(name);
            m_font->setItemData(m_font->count() - 1, QFont(name), Qt::FontRole);
        }
    }
    refresh();
}

QLayout* DesignPanel::makeColourButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, Colour Design::* part) {
        QPushButton* button = makeButton(name, text);
        button->setProperty("snug", true);
        row->addWidget(button);
        m_refreshers.emplace_back([button, part](Event&, Design& design) { button->setIcon(swatchOf(design.*part)); });
        connect(button, &QPushButton::clicked, this, [this, part, text] {
            if (const QColor colour = QColorDialog::getColor(designOf(m_event).*part, this, text); colour.isValid())
                change([&](Event&, Design& design) { design.*part = colour.rgb() & RGB_MASK; });
        });
    };
    add("pageColour", tr("Page"), &Design::page);
    add("accentColour", tr("Accent"), &Design::accent);
    add("cellColour", tr("Cells"), &Design::cell);
    add("textColour", tr("Text"), &Design::text);
    return row;
}

QPushButton* DesignPanel::makePictureButton(const QString& name, const QString& add, const QString& remove, int side,
                                            Picture& (*pictureOf)(Event&, Design&))
{
    QPushButton* button = makeButton(name, add);
    m_refreshers.emplace_back(
        [=](Event& event, Design& design) { button->setText(pictureOf(event, design).empty() ? add : remove); });
    connect(button, &QPushButton::clicked, this, [this, side, pictureOf] {
        Design shown = designOf(m_event);
        const bool hasOne = !pictureOf(m_event, shown).empty();
        const QString path = hasOne ? QString() : m_context.prompts.fileToOpen(window(), tr("Choose a picture"));
        if (!hasOne && path.isEmpty())
            return;
        m_context.within(window()).attempt(tr("“%1” could not be opened").arg(QFileInfo(path).fileName()), [&] {
            const Picture picture = hasOne ? Picture() : pictures::read(path, side);
            change([&](Event& event, Design& design) { pictureOf(event, design) = picture; });
        });
    });
    return button;
}

void DesignPanel::takeReady(Design ready)
{
    change([&ready](Event&, Design& design) {
        // What the user has written or brought is no part of a design.
        ready.letters = design.letters;
        ready.freeText = design.freeText;
        ready.freePicture = design.freePicture;
        ready.background = design.background;
        const Design before = readyDesign(toQString(design.name));
        if (design.fonts != before.fonts)
            ready.fonts = design.fonts;
        if (design.cardsOnPage != before.cardsOnPage && ready.cardsOnPage == 0)
            ready.cardsOnPage = design.cardsOnPage;
        design = ready;
    });
}

void DesignPanel::change(const std::function<void(Event&, Design&)>& apply, bool isTyped)
{
    Event event = m_event;
    Design design = designOf(event);
    apply(event, design);
    event.design = std::move(design);
    emit changed(event, isTyped);
}

void DesignPanel::refresh()
{
    Design design = designOf(m_event);
    for (const auto& show : m_refreshers)
        show(m_event, design);
    m_gallery->showDesign(design);
    const bool hasOwnFont = !design.fonts.empty() && design.fonts != readyDesign(toQString(design.name)).fonts;
    m_font->setCurrentIndex(hasOwnFont ? std::max(0, m_font->findText(toQString(design.fonts.front()))) : 0);
    m_cardsOnPage->setCurrentText(QString::number(cardsOnPageFor(m_event, m_grid, m_hasItems)));

    if (lettersIn(m_letters->text()) != design.letters)
        m_letters->setText(toQString(words::joined(design.letters, "")));
    const int columns = m_grid.columns;
    m_lettersNote->setText(tr("%1 letters, one for each column").arg(columns));
    setTone(m_lettersNote,
            design.letters.empty() || std::ssize(design.letters) == columns ? Tone::Quiet : Tone::Problem);
    m_freePicture->setEnabled(!m_grid.centre().empty());
    m_freeText->setEnabled(m_freePicture->isEnabled() && design.freePicture.empty());
    if (m_freeText->text().simplified() != toQString(design.freeText))
        m_freeText->setText(toQString(design.freeText));
}

} // namespace bingo::ui
