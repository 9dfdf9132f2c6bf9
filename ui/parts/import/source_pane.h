#pragma once

#include "ui/parts/import/source_marks.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace bingo::ui {

class CellsView;
class PageView;
class SourceView;
class TreeView;

/// The files and sheets of an import: which are taken, what they look like, and what the user says of each.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(ImportSources sources, QWidget* parent = nullptr);

    [[nodiscard]] const ImportSources& sources() const { return m_sources; }
    [[nodiscard]] const ImportSource& shown() const { return m_sources[m_shown]; }
    /// Opening the files again would not give these cards without more ado.
    [[nodiscard]] bool holdsWork() const;

    /// Says the same of every source, unless it points at a card of the one on show.
    void instruct(const std::function<void(importing::Instructions&)>& change);

    /// Offers `series` to a source whose labels are taken. Null while there is no reading.
    void setOutcome(std::shared_ptr<const ImportOutcome> outcome, const QString& series = {});
    /// The card is one of the outcome's.
    void showCard(std::size_t card);
    void showLine(qsizetype source, std::size_t line);
    /// What the user can do next.
    [[nodiscard]] QString advice() const;
    /// The one that the user has just pointed at, if it was read.
    [[nodiscard]] std::optional<std::size_t> pointedCard() const;

signals:
    void changed();
    void cardChosen(std::size_t card);

private:
    [[nodiscard]] QLayout* makePointingRow();
    void connectParts();
    void showSource(qsizetype source);
    void showView();
    void showControls();
    [[nodiscard]] SourceView* view() const;
    [[nodiscard]] SourceMarks marks() const;

    void pointAt(const importing::Pointing& pointing, bool isLabel);
    void chooseGrid(int index);
    void turnPages();
    /// Before each change.
    void remember();
    void undo();
    void takeSeries();

    ImportSources m_sources;
    QList<ImportSources> m_history;
    qsizetype m_shown = 0;
    std::shared_ptr<const ImportOutcome> m_outcome;
    std::optional<std::size_t> m_lit;
    QString m_offeredSeries;

    QListWidget* m_list;
    QStackedWidget* m_views;
    CellsView* m_cells;
    PageView* m_pages;
    TreeView* m_tree;
    QLabel* m_advice;
    QComboBox* m_grid;
    QPushButton* m_pickLabel;
    QPushButton* m_noLabel;
    QPushButton* m_undo;
    QCheckBox* m_asCells;
    QWidget* m_seriesRow;
    QCheckBox* m_hasSeries;
    QLineEdit* m_series;
};

} // namespace bingo::ui
