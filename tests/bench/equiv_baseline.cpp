// The plain way to check a stack: scanf, and a map from each card's sorted numbers to the first card that has them.
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <vector>

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): scanf is what is being measured.
int main()
{
    for (int game = 1;; ++game) {
        std::array<std::array<char, 8>, 5> rows{};
        int count = 0;
        for (auto& row : rows) {
            if (std::scanf("%7s", row.data()) != 1)
                return 0;
        }
        if (std::scanf("%d", &count) != 1 || count == 0)
            return 0;
        std::printf("%sGame %d\n", game > 1 ? "\n" : "", game);

        std::map<std::vector<int>, int> first;
        for (int card = 1; card <= count; ++card) {
            std::vector<int> numbers;
            for (int cell = 0, number = 0; cell < 25 && std::scanf("%d", &number) == 1; ++cell) {
                if (rows[cell / 5][cell % 5] == 'X')
                    numbers.push_back(number);
            }
            std::ranges::sort(numbers);
            if (const auto [entry, isNew] = first.emplace(numbers, card); !isNew)
                std::printf("Card %d is equivalent to card %d\n", card, entry->second);
        }
    }
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)
