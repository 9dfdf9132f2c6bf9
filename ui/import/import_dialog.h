#pragma once

#include "core/audit/deck_check.h"
#include "core/import/card_import.h"
#include "ui/cards/scope_picker.h"
#include "ui/document/context.h"
#include "ui/document/latest_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QPlainTextEdit;
class QSpinBox;

namespace bingo::ui {

class Banner;
class ImportPreviewModel;

/// One reading of a card file, with all that is to be said about it.
struct ImportOutcome {
    importing::ImportedCards imported;
    QStringList findings;
    /// Why the file could not be read this way at all.
    QStringList failure;
};

/// Shows how a card file was understood, and lets every guess be overridden, before anything is imported.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Destination : std::uint8_t { NewMatch, NewDeck, CurrentDeck };

    /// Offers `destinations` in their order. Throws an InputError if `text` is beyond saving by any option.
    ImportDialog(std::shared_ptr<const std::string> text, const QString& title, const QList<Destination>& destinations,
                 const Context& context);

    struct Choice {
        Destination destination;
        ImportOutcome outcome;
        /// For the current deck.
        Scope scope;
        /// For a new match: it is to start on the Equivalence page.
        bool isForChecking = false;
    };

    /// Adds the choice of checking the cards of a new match.
    void offerChecking(bool isChosen);

    /// Shows the dialog. Nothing if the user cancels. The cards move into the answer, as there may be a million.
    [[nodiscard]] std::optional<Choice> ask() &&;

private:
    [[nodiscard]] Destination destination() const;
    [[nodiscard]] QFormLayout* makeOptions();
    [[nodiscard]] importing::Overrides overrides() const;
    void chooseWords();
    void reread();
    void showOutcome(std::shared_ptr<ImportOutcome> outcome);
    void showGuesses();

    Context m_context;
    std::shared_ptr<const std::string> m_text;
    std::vector<Item> m_words;
    std::shared_ptr<const Deck> m_currentDeck;
    std::shared_ptr<ImportOutcome> m_outcome;
    ImportPreviewModel* m_preview;
    Banner* m_summary;
    QComboBox* m_shape;
    QComboBox* m_separator;
    QComboBox* m_orientation;
    QComboBox* m_label;
    QComboBox* m_cells;
    QComboBox* m_highestBall;
    QSpinBox* m_firstColumn;
    QSpinBox* m_labelColumn;
    QCheckBox* m_freeCentre;
    QComboBox* m_destination;
    ScopePicker* m_scope;
    QPlainTextEdit* m_notes;
    QPushButton* m_confirm;
    QCheckBox* m_checking = nullptr;
    bool m_offersChecking = false;
    LatestJob m_job;
};

} // namespace bingo::ui
