#pragma once

#include "core/deal/word_deck.h"
#include "ui/document/context.h"
#include "ui/document/latest_job.h"
#include "ui/parts/words/listed_pictures.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace bingo::ui {

class CardView;
class DoubtBar;

/// Makes cards for a class from a list of words or pictures, and says beforehand how a game with them will go.
class WordGameDialog : public QDialog {
    Q_OBJECT

public:
    WordGameDialog(const Context& context, std::uint32_t seed);

    [[nodiscard]] QString title() const;
    /// The one that the forecast is about. Throws an Error, or Cancelled.
    [[nodiscard]] Deck makeDeck();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QLayout* makeListSide();
    [[nodiscard]] QLayout* makeCardSide();
    /// Throws an Error if the list cannot be read, or does not suit the size.
    [[nodiscard]] WordDeckRequest request(Diagnostics& diagnostics) const;
    /// False if the user would rather keep what they have typed.
    bool replaceList(const std::vector<Item>& items);
    void showList(const std::vector<Item>& items);
    [[nodiscard]] importing::Table list() const;
    void takeFiles(const QStringList& paths);
    void addPictures(const QStringList& paths);
    void refresh();
    void showPictureOfLine();
    void forecast();
    void showForecast(std::shared_ptr<const WordDeck> made);

    Context m_context;
    std::uint32_t m_seed;
    ListedPictures m_pictures;
    QString m_listAsLoaded;
    /// What the user has said of the list, until it is emptied.
    importing::Instructions m_told;
    std::shared_ptr<const WordDeck> m_made;
    QLineEdit* m_title;
    QPlainTextEdit* m_list;
    QLabel* m_listStatus;
    DoubtBar* m_answers;
    QLabel* m_linePicture;
    QComboBox* m_size;
    QCheckBox* m_freeCentre;
    QCheckBox* m_captions;
    QSpinBox* m_count;
    CardView* m_preview;
    QLabel* m_forecast;
    QPushButton* m_confirm = nullptr;
    /// Waits for a pause in the typing.
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace bingo::ui
