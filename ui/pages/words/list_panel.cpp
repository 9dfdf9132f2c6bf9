#include "ui/pages/words/list_panel.h"

#include "core/words/list_items.h"
#include "ui/document/words.h"
#include "ui/pages/words/word_list_model.h"
#include "ui/pages/words/word_table.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/parts/words/example_lists.h"
#include "ui/parts/words/picture_files.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

namespace bingo::ui {
namespace {

QPushButton* makeMenuButton(const QString& name, const QString& text, QMenu* menu)
{
    QPushButton* button = makeButton(name, text);
    menu->setParent(button, menu->windowFlags());
    button->setMenu(menu);
    button->setProperty("opens", true);
    return button;
}

void addItem(QMenu& menu, const QString& name, const QString& text, const std::function<void()>& run)
{
    menu.addAction(text, &menu, run)->setObjectName(name);
}

} // namespace

ListPanel::ListPanel(const PageContext& context, WordEditor& editor, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_editor(editor)
    , m_table(new WordTable(editor))
    , m_offer(new QFrame)
    , m_offerText(makeLabel("splitOffer"))
    , m_splitFirst(makeButton("split", {}))
    , m_splitLast(makeButton("splitSwapped", {}))
    , m_count(makeLabel("listStatus", {}, Tone::Quiet))
    , m_size(makeComboBox("size", {"3×3", "4×4", "5×5"}))
    , m_freeCentre(makeCheckBox("freeCentre", tr("Free centre")))
    , m_captions(makeCheckBox("captions", tr("Words under the pictures")))
    , m_music(makeCheckBox("music", tr("Music bingo")))
{
    auto* picks = new QMenu;
    for (const int count : {30, 40, 50, 60, 80, 100}) {
        addItem(*picks, QString("pick%1").arg(count), tr("Pick %1 for me").arg(count), [this, count] {
            m_editor.change(tr("Pick %1 for me").arg(count),
                            [&](WordGame& game) { game.list = withPicked(game, count, m_context.random()); });
        });
    }
    picks->addSeparator();
    addItem(*picks, "tickSelected", tr("Tick or untick the selected rows"), [this] { m_table->tickSelectedRows(); });
    for (const bool isUsed : {true, false}) {
        const QString text = isUsed ? tr("Tick all") : tr("Untick all");
        addItem(*picks, isUsed ? "tickAll" : "untickAll", text, [this, text, isUsed] {
            m_editor.change(text, [isUsed](WordGame& game) {
                for (WordRow& row : game.list)
                    row.isUsed = isUsed;
            });
        });
    }
    m_pick = makeMenuButton("pick", tr("Pick"), picks);
    QPushButton* remove = makeButton("removeRows", tr("Remove row"));
    makeSplitOffer();

    auto* below = new QHBoxLayout;
    below->addWidget(m_count, 1);
    for (QPushButton* button : {m_pick, remove}) {
        button->setProperty("compact", true);
        below->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(makeSources());
    layout->addWidget(m_offer);
    layout->addWidget(m_table, 1);
    layout->addLayout(below);
    layout->addLayout(makeChoices());

    connect(remove, &QPushButton::clicked, m_table, &WordTable::removeSelectedRows);
    connect(m_table, &WordTable::pasteWanted, this, &ListPanel::paste);
    connect(m_table, &WordTable::pictureWanted, this, &ListPanel::choosePicture);
    connect(&editor, &WordEditor::changed, this, &ListPanel::refresh);
}

void ListPanel::take(const QMimeData& brought)
{
    QStringList paths;
    for (const QUrl& url : brought.urls())
        paths << url.toLocalFile();
    paths.removeAll(QString());
    // A spreadsheet offers a picture of its cells too, and a browser the address of its picture.
    const bool isText = !brought.text().trimmed().isEmpty() && !brought.hasUrls() && !brought.text().contains("://");
    if (!paths.isEmpty())
        takeFiles(paths);
    else if (brought.hasImage() && !isText)
        setPicture(m_table->currentIndex().row(), pictures::of(qvariant_cast<QImage>(brought.imageData())));
    else if (!brought.text().trimmed().isEmpty())
        takeText(brought.text());
}

void ListPanel::paste()
{
    if (const QMimeData* copied = QApplication::clipboard()->mimeData())
        take(*copied);
}

void ListPanel::takeText(const QString& text)
{
    const auto pasted = readPastedWords(m_context, text);
    if (!pasted)
        return;
    const QModelIndex cell = m_table->currentIndex();
    const std::size_t end = m_editor.game().list.size();
    const bool areClues = cell.column() == WordListModel::Clue && cell.row() + pasted->rows.size() <= end &&
                          std::ranges::all_of(pasted->rows, &std::string::empty, &WordRow::clue);
    m_keepsLinesWhole = false;
    m_editor.change(tr("Paste %Ln row(s)", nullptr, asCount(pasted->rows.size())), [&](WordGame& game) {
        game.isMusic = game.isMusic || pasted->isMusic;
        for (int row = cell.row(); const WordRow& added : pasted->rows) {
            if (areClues)
                game.list[row++].clue = added.answer;
            else
                game.list.push_back(added);
        }
    });
    if (!areClues) {
        m_table->goToRow(m_editor.game().list.size());
        m_table->scrollTo(m_table->model()->index(asCount(end), 0));
    }
}

void ListPanel::takeFiles(const QStringList& paths)
{
    const QFileInfo first(paths.front());
    if (paths.size() > 1 ||
        !QStringList{"txt", "csv", "tsv", "xlsx", "ods"}.contains(first.suffix(), Qt::CaseInsensitive))
        takePictures(readPictures(m_context, paths));
    else
        openList(first.filePath());
}

void ListPanel::openList(const QString& path)
{
    if (const auto list = readWordFile(m_context, path))
        takeList(*list);
}

QLayout* ListPanel::makeSources()
{
    auto* examples = new QMenu;
    for (const ExampleList& example : exampleLists())
        addItem(*examples, example.name, example.title, [this, example] { takeList(example.read(), example.design); });

    auto* pictures = new QMenu;
    addItem(*pictures, "addPictures", tr("Choose Pictures…"), [this] {
        if (const QStringList paths = m_context.prompts.filesToOpen(window(), tr("Choose pictures")); !paths.isEmpty())
            takePictures(readPictures(m_context, paths));
    });
    addItem(*pictures, "addFolder", tr("All in a Folder…"), [this] {
        if (const QString path = m_context.prompts.folderToChoose(window(), tr("Choose a folder of pictures"));
            !path.isEmpty())
            takePictures(readPictures(m_context, {path}));
    });

    QPushButton* pasteButton = makeButton("pasteWords", tr("Paste"));
    connect(pasteButton, &QPushButton::clicked, this, &ListPanel::paste);
    auto* row = new QHBoxLayout;
    row->addWidget(pasteButton);
    row->addWidget(makeMenuButton("pictureMenu", tr("Add pictures"), pictures));
    row->addWidget(makeMenuButton("examples", tr("Examples"), examples));
    row->addWidget(makeMenuButton("listMenu", tr("List"), makeListMenu()));
    row->addStretch();
    return row;
}

QMenu* ListPanel::makeListMenu()
{
    auto* menu = new QMenu;
    addItem(*menu, "openList", tr("Open a List…"), [this] {
        if (const QString path = m_context.prompts.fileToOpen(window(), tr("Open a list of words")); !path.isEmpty())
            openList(path);
    });
    addItem(*menu, "saveList", tr("Save the List…"), [this] {
        saveWordList(m_context,
                     {m_editor.game().list, m_editor.game().isMusic, toQString(m_editor.match().event().title)});
    });
    menu->addSeparator();
    addItem(*menu, "swapColumns", tr("Swap the Two Columns"), [this] {
        const std::vector<int> selected = m_table->selectedRows();
        m_editor.change(tr("Swap the columns"), [&selected](WordGame& game) {
            for (int place = 0; WordRow & row : game.list) {
                // One cell is always selected, so only several rows are a choice.
                if ((std::ranges::binary_search(selected, place++) || selected.size() < 2) && !row.clue.empty())
                    std::swap(row.answer, row.clue);
            }
        });
    });
    addItem(*menu, "addClue", tr("Add Another Clue"), [this] {
        const int row = m_table->currentIndex().row();
        if (row < 0 || row >= std::ssize(m_editor.game().list))
            return;
        m_editor.change(tr("Add another clue"), [row](WordGame& game) {
            game.list.insert(game.list.begin() + row + 1, {game.list[row].answer});
        });
        m_table->setCurrentIndex(m_table->model()->index(row + 1, WordListModel::Clue));
        m_table->edit(m_table->currentIndex());
    });
    addItem(*menu, "clearList", tr("Remove All Rows"),
            [this] { m_editor.change(tr("Remove all rows"), [](WordGame& game) { game.list.clear(); }); });
    return menu;
}

QLayout* ListPanel::makeChoices()
{
    QLabel* label = makeWholeLabel({}, tr("Size"));
    label->setBuddy(m_size);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    for (QWidget* choice : std::initializer_list<QWidget*>{m_size, m_freeCentre, m_music})
        row->addWidget(choice);
    row->addStretch();
    connect(m_size, &QComboBox::activated, this, [this](int index) {
        m_editor.change(tr("Change the size"), [index](WordGame& game) {
            game.grid = Grid::square(3 + index);
            // On a smaller card, it would let a line be won in two calls.
            game.hasFreeCentre = game.grid == Grid();
        });
    });
    auto* rows = new QVBoxLayout;
    rows->addLayout(row);
    rows->addWidget(m_captions);
    for (const auto& [box, flag] :
         {std::pair(m_freeCentre, &WordGame::hasFreeCentre), std::pair(m_music, &WordGame::isMusic),
          std::pair(m_captions, &WordGame::showsCaptions)}) {
        connect(box, &QCheckBox::clicked, this, [this, step = box->text(), part = flag](bool isOn) {
            m_editor.change(step, [&](WordGame& game) { game.*part = isOn; });
        });
    }
    return rows;
}

void ListPanel::makeSplitOffer()
{
    QPushButton* keep = makeButton("keepWhole", tr("Keep whole"));
    setTone(m_offer, Tone::Information);
    m_offer->hide();
    auto* answers = new QHBoxLayout;
    for (QPushButton* button : {m_splitFirst, m_splitLast, keep}) {
        button->setProperty("snug", true);
        answers->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button, keep] {
            m_keepsLinesWhole = button == keep;
            if (m_split && !m_keepsLinesWhole)
                m_editor.change(tr("Split the lines"),
                                [list = button == m_splitFirst ? m_split->list : m_split->swapped](WordGame& game) {
                                    game.list = list;
                                });
            offerSplit();
            m_table->setFocus();
        });
    }
    auto* layout = new QVBoxLayout(m_offer);
    layout->setContentsMargins(10, 5, 10, 7);
    layout->addWidget(m_offerText);
    layout->addLayout(answers);
}

void ListPanel::takeList(const WordList& list, const QString& design)
{
    const auto answer = m_editor.game().list.empty()
                            ? 0
                            : m_context.prompts.ask(window(), {tr("There is a list already"),
                                                               tr("Either can be undone."),
                                                               {tr("&Replace It"), tr("&Add to It")}});
    if (!answer)
        return;
    m_keepsLinesWhole = false;
    m_editor.change(tr("Open a list"), [&](WordGame& game, Event& event) {
        if (answer == 1) {
            game.list.insert(game.list.end(), list.rows.begin(), list.rows.end());
            return;
        }
        std::tie(game.list, game.isMusic, game.showsCaptions) = std::tie(list.rows, list.isMusic, list.showsCaptions);
        // An example brings its title and design, unless the user has their own.
        const auto examples = exampleLists();
        const auto last = std::ranges::find(examples, toQString(event.title), &ExampleList::title);
        if (!design.isEmpty() &&
            (!event.design || (last != examples.end() && event.design == readyDesign(last->design))))
            event.design = readyDesign(design);
        if (event.title.empty() || last != examples.end())
            event.title = list.title.toStdString();
    });
    m_table->goToRow(0);
}

void ListPanel::takePictures(const std::vector<WordRow>& pictures)
{
    m_editor.change(tr("Add %Ln picture(s)", nullptr, asCount(pictures.size())),
                    [&](WordGame& game) { addPictures(game.list, pictures); });
}

void ListPanel::setPicture(int row, const Picture& picture)
{
    m_editor.change(tr("Add %Ln picture(s)", nullptr, 1), [&](WordGame& game) {
        (row >= 0 && row < std::ssize(game.list) ? game.list[row] : game.list.emplace_back()).picture = picture;
    });
    // So that the next picture does not take the place of this one.
    m_table->setCurrentIndex(
        m_table->model()->index(std::min(row + 1, m_table->model()->rowCount() - 1), WordListModel::Image));
}

void ListPanel::choosePicture(int row)
{
    const QString path = m_context.prompts.fileToOpen(window(), tr("Choose a picture"));
    const std::vector<WordRow> read = path.isEmpty() ? std::vector<WordRow>() : readPictures(m_context, {path});
    if (!read.empty() && row < std::ssize(m_editor.game().list))
        setPicture(row, read.front().picture);
    else
        takePictures(read);
}

void ListPanel::refresh()
{
    const WordGame& game = m_editor.game();
    const std::size_t items = itemsOf(game).size();
    const QString count = game.isMusic ? tr("%Ln song(s)", nullptr, asCount(items))
                                       : tr("%Ln word(s) or picture(s)", nullptr, asCount(items));
    m_count->setText(items == game.list.size() ? count
                                               : tr("%1, from %2 rows").arg(count, Words::number(game.list.size())));
    constexpr std::size_t fewestToPickFrom = 30;
    m_pick->setVisible(game.list.size() > fewestToPickFrom);

    m_size->setCurrentIndex(game.grid.rows - 3);
    m_freeCentre->setChecked(game.hasFreeCentre);
    m_freeCentre->setVisible(!game.grid.centre().empty());
    m_captions->setChecked(game.showsCaptions);
    m_captions->setVisible(!std::ranges::all_of(game.list, &Picture::empty, &WordRow::picture));
    m_music->setChecked(game.isMusic);
    offerSplit();
}

void ListPanel::offerSplit()
{
    const std::vector<WordRow>& list = m_editor.game().list;
    m_split = m_keepsLinesWhole ? std::nullopt : importing::splitOfferFor(list);
    m_offer->setVisible(m_split.has_value());
    if (!m_split)
        return;
    const auto row = std::ranges::mismatch(list, m_split->list).in1 - list.begin();
    const bool isOneLine = m_split->swapped.empty();
    constexpr int mostOnButton = 18;
    const auto labelOf = [row](const std::vector<WordRow>& parted) {
        return withoutMnemonics(Words::shortened(toQString(parted.at(row).answer), mostOnButton));
    };
    m_splitFirst->setText(isOneLine ? tr("Split") : labelOf(m_split->list));
    m_splitLast->setText(isOneLine ? QString() : labelOf(m_split->swapped));
    m_splitLast->setVisible(!isOneLine);
    if (isOneLine)
        m_offerText->setText(
            tr("Is this a whole list? Split gives %1 rows, starting with “%2”.")
                .arg(Words::number(m_split->list.size()), Words::shortened(m_split->list.front().answer)));
    else
        m_offerText->setText(
            (m_editor.game().isMusic
                 ? tr("Split lines such as “%1”? Choose the song. The rest is its artist.")
                 : tr("Split lines such as “%1”? Choose what goes on the cards. The rest is its clue."))
                .arg(Words::shortened(list.at(row).answer)));
}

} // namespace bingo::ui
