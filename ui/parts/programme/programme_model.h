#pragma once

#include "core/night/programme.h"

#include <QAbstractTableModel>

namespace bingo::ui {

/// A programme's rows as a table that can be edited.
class ProgrammeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, Name, Goal, Sum, Share, Thing, Bonus, Interval, ColumnCount };

    ProgrammeModel(Programme programme, QObject* parent);

    [[nodiscard]] const Programme& programme() const { return m_programme; }

    /// These return the row that should be current afterwards.
    int addGameAfter(int row);
    /// One that is played for after the game's others, or at the same time.
    int addStageAfter(int row, bool isAlongside);
    int remove(int row);
    /// Takes a game, with its stages, past the one at `target`.
    int move(int row, int target);
    void replace(Programme programme);
    void setPattern(int row, const Pattern& pattern);
    void setBonus(int row, const bingo::Bonus& bonus);
    /// The sums keep their figures.
    void setSymbol(const QString& symbol);

    /// The first cell whose text is no sum, or no share. It stays as it was typed until it is mended.
    [[nodiscard]] QModelIndex firstMistake() const;
    /// What is wrong with that one; empty if there is none.
    [[nodiscard]] QString problem() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QString textAt(int row, Column column) const;
    [[nodiscard]] QVariant valueAt(int row, Column column) const;
    int insert(int row, ProgrammeRow added);
    void setMoney(const QModelIndex& index, const QString& text);

    struct Mistake {
        QString typed;
        QString problem;
    };

    Programme m_programme;
    std::map<std::pair<int, int>, Mistake> m_mistakes;
};

} // namespace bingo::ui
