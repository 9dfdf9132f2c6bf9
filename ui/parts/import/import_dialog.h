#pragma once

#include "ui/document/context.h"
#include "ui/document/latest_job.h"
#include "ui/parts/import/import_source.h"
#include "ui/parts/players/scope_picker.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QListWidget;

namespace bingo::ui {

class Banner;
class CardGrid;
class DoubtBar;
class ImportOptions;
class ImportPreview;
class SourcePane;
struct Headline;

/// Shows files beside the cards that were found in them, before anything is imported.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Destination : std::uint8_t { NewMatch, NewDeck, CurrentDeck, InPlaceOfDeck, Update };

    /// Offers `destinations` in their order.
    ImportDialog(ImportSources sources, const QString& title, const QList<Destination>& destinations,
                 const Context& context);

    struct Choice {
        Destination destination;
        ImportOutcome outcome;
        /// For the current deck.
        Scope scope;
        /// For a new match: it is to start on the Equivalence page.
        bool isForChecking = false;
        /// The user has said that these are calls, so nothing else here counts.
        bool isList = false;
        /// The sources, if the user has worked on them, so that opening the files again would not give these cards.
        ImportSources work = {};
    };

    /// Adds the choice of checking the cards of a new match.
    void offerChecking(bool isChosen);

    /// Lets the user say, while no card is found, that the file is a list of something else.
    void offerAsList(const QString& label);

    /// Shows the dialog. Nothing if the user cancels. The cards move into the answer, as there may be a million.
    [[nodiscard]] std::optional<Choice> ask() &&;

    void accept() override;

private:
    [[nodiscard]] bool hasTakenNumbers() const;
    [[nodiscard]] bool mayBeCorrectedFile() const;
    [[nodiscard]] QString adviceOnTakenNumbers() const;
    void buildLayout();
    void connectParts();

    [[nodiscard]] Destination destination() const;
    [[nodiscard]] importing::Joining joining() const;
    void showDestination();
    void chooseWords();
    void copyOptions() const;
    void reread();
    void showOutcome(std::shared_ptr<ImportOutcome> outcome);
    void showSummary();
    [[nodiscard]] Headline headline() const;
    void showNotes();
    void showCard(int card);

    Context m_context;
    std::vector<Item> m_words;
    std::shared_ptr<ImportOutcome> m_outcome;
    QList<ImportNote> m_notes;
    Banner* m_summary;
    /// The first and the last card.
    std::array<QPushButton*, 2> m_ends;
    QPushButton* m_update;
    QPushButton* m_asList;
    DoubtBar* m_answers;
    SourcePane* m_sources;
    ImportPreview* m_preview;
    CardGrid* m_grid;
    ImportOptions* m_options;
    QListWidget* m_noteList;
    QComboBox* m_destination;
    ScopePicker* m_scope;
    QCheckBox* m_checking;
    QPushButton* m_confirm = nullptr;
    bool m_offersChecking = false;
    bool m_isList = false;
    LatestJob m_job;
};

} // namespace bingo::ui
