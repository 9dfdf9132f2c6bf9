#pragma once

#include "core/import/source_ranges.h"
#include "ui/parts/import/import_source.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace bingo::ui {

class SourceEditor;

/// The files and sheets of an import: which are taken, their series names, and their text, which can be corrected.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(ImportSources sources, QWidget* parent = nullptr);

    [[nodiscard]] const ImportSources& sources() const { return m_sources; }
    [[nodiscard]] bool isCorrected() const { return m_isCorrected; }

    /// Offers `series` to a source whose labels are taken. Null while there is no reading.
    void setOutcome(std::shared_ptr<const ImportOutcome> outcome, const QString& series = {});
    void showCard(std::size_t card);
    /// Stays with the source that the user is working on.
    void showFaults() { showSource(m_shown, {}); }
    void showLine(qsizetype source, std::size_t line);

signals:
    /// The reading no longer fits, and changed() will follow.
    void outdated();
    void changed();

private:
    void showSource(qsizetype source, std::vector<importing::ByteRange> lit);
    void showSeries();
    void takeCorrection();
    void takeSeries();
    [[nodiscard]] std::size_t takenLabelsOf(qsizetype source) const;

    ImportSources m_sources;
    qsizetype m_shown = 0;
    std::shared_ptr<const ImportOutcome> m_outcome;
    QString m_offeredSeries;
    bool m_isCorrected = false;
    QListWidget* m_list;
    SourceEditor* m_editor;
    QLabel* m_caption;
    QWidget* m_seriesRow;
    QCheckBox* m_hasSeries;
    QLineEdit* m_series;
    /// Runs while a correction is being typed.
    QTimer m_pause;
};

} // namespace bingo::ui
