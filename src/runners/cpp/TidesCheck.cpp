/*
 * TidesCheck.cpp tests your floodedRegionsIn. It holds recorded answers, and no solution.
 *
 * 1. Put this file beside RisingTides.cpp.
 * 2. In Qt Creator, choose Build > Run qmake, so that the project sees it.
 * 3. Run the program, and choose Run Tests. These tests are listed under TidesCheck.cpp.
 *
 * A failure shows the smallest terrain that your code gets wrong, and a link to your flood beside the right one.
 * The link holds your function's answers, and none of your code.
 */
#include "RisingTides.h"
#if __has_include("GUI/SimpleTest.h")
#include "GUI/SimpleTest.h"
#else
/* The older starter lists these tests under Rising Tides. */
#include "Testing/RisingTidesTests.h"
#define STUDENT_TEST ADD_TEST
#endif

#include <chrono>
#include <ctime>
#include <exception>
#include <future>
#include <iomanip>
#include <locale>
#include <memory>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

namespace tidesCheck {
    /* Defined at the end of this file. */
    extern const std::string kAppAddress;
    extern const std::vector<std::string> kCaseLines;
    extern const std::vector<std::string> kRightFloods;

    /* Processor time for one small terrain, where a right function takes microseconds. */
    const double kLongestSeconds = 3;
    const int kSeaSide = 600;

    struct Case {
        std::vector<std::string> heightWords;
        std::string waterWord;
        int rows, cols;
        std::vector<int> sourceCells;
    };

    std::vector<std::string> split(const std::string& text, char separator) {
        std::vector<std::string> parts;
        std::istringstream input(text);
        for (std::string part; std::getline(input, part, separator); ) parts.push_back(part);
        return parts;
    }

    /* Not std::stod, which expects a decimal comma once Qt has set a locale that has one. */
    double numberOf(const std::string& word) {
        std::istringstream input(word);
        input.imbue(std::locale::classic());
        double number = 0;
        input >> number;
        return number;
    }

    std::vector<Case> readCases() {
        std::vector<Case> cases;
        Case next = Case();
        for (const std::string& line : kCaseLines) {
            std::vector<std::string> fields = split(line + "|", '|');
            if (fields[0] == "terrain") {
                next.rows = std::stoi(fields[1]);
                next.cols = std::stoi(fields[2]);
                next.heightWords = split(fields[3], ' ');
                next.sourceCells.clear();
                for (const std::string& word : split(fields[4], ' ')) next.sourceCells.push_back(std::stoi(word));
            } else {
                next.waterWord = fields[1];
                cases.push_back(next);
            }
        }
        return cases;
    }

    /* One line of plain ASCII, with nothing that would break the link's fields. */
    std::string tidy(const std::string& message) {
        std::string words = message.substr(0, 150);
        for (char& letter : words) {
            if (letter < ' ' || letter > '~' || letter == '|') letter = ' ';
        }
        return words;
    }

    /* The student's flood as 1 or 0 for each cell, or else "!kind 0 - words". */
    std::string answerTo(const Case& asked) {
        Grid<double> terrain(asked.rows, asked.cols);
        for (int cell = 0; cell < asked.rows * asked.cols; cell++) {
            terrain[cell / asked.cols][cell % asked.cols] = numberOf(asked.heightWords[cell]);
        }
        Vector<GridLocation> sources;
        for (int cell : asked.sourceCells) sources.add(GridLocation(cell / asked.cols, cell % asked.cols));
        try {
            const Grid<bool> flood = floodedRegionsIn(terrain, sources, numberOf(asked.waterWord));
            if (flood.numRows() != asked.rows || flood.numCols() != asked.cols) {
                return "!shape 0 - returned " + std::to_string(flood.numRows()) + " rows and " +
                       std::to_string(flood.numCols()) + " columns, not " + std::to_string(asked.rows) + " and " +
                       std::to_string(asked.cols);
            }
            std::string cells;
            for (int cell = 0; cell < asked.rows * asked.cols; cell++) {
                cells += flood[cell / asked.cols][cell % asked.cols] ? '1' : '0';
            }
            return cells;
        } catch (const std::exception& thrown) {
            return "!crash 0 - " + tidy(thrown.what());
        } catch (...) {
            return "!crash 0 - an exception";
        }
    }

    const std::string kEndless = "!endless 0 -";

    /* C++ cannot stop a call, but on a thread of its own it can be left behind and reported. */
    std::string answerInTime(const Case& asked) {
        auto promise = std::make_shared<std::promise<std::string>>();
        std::future<std::string> answer = promise->get_future();
        std::thread([promise, asked] { promise->set_value(answerTo(asked)); }).detach();
        const std::clock_t start = std::clock();
        while (answer.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            if (std::clock() - start > kLongestSeconds * CLOCKS_PER_SEC) return kEndless;
        }
        return answer.get();
    }

    std::string base64Url(const std::string& text) {
        const char* digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
        std::string result;
        unsigned bits = 0;
        int count = 0;
        for (unsigned char byte : text) {
            bits = bits << 8 | byte;
            for (count += 8; count >= 6; count -= 6) result += digits[bits >> (count - 6) & 63];
        }
        if (count > 0) result += digits[bits << (6 - count) & 63];
        return result;
    }

    std::string linkTo(const std::vector<std::string>& answers) {
        std::string recording = "recording|2|stanford\n";
        for (const std::string& line : kCaseLines) recording += line + "\n";
        recording += "batch|first|";
        for (std::size_t at = 0; at < answers.size(); at++) recording += std::to_string(at) + " ";
        recording += "\nrun|floodedRegionsIn|\nreplies||||";
        for (const std::string& answer : answers) recording += "|" + answer;
        return kAppAddress + "#/check?course=stanford&check.report=t" + base64Url(recording + "\nend") + "&v=1";
    }

    std::string describe(const Case& asked, const std::string& yours, const std::string& right) {
        const bool isGrid = yours[0] != '!';
        std::ostringstream out;
        if (yours == kEndless) out << "Your function never returns here, and is still running: quit the program soon.";
        else if (isGrid) out << "Your flood is wrong on this terrain.";
        else out << (yours.find("!crash") == 0 ? "Your function stopped with an error: " : "Your function ") << yours.substr(11) << ".";
        out << "\n\n    Water height " << asked.waterWord << ". Sources are in [brackets], and ~ is water.\n\n";

        std::vector<std::string> words = asked.heightWords;
        for (std::string& word : words) word += " ";
        for (int cell : asked.sourceCells) words[cell] = "[" + asked.heightWords[cell] + "]";
        std::string::size_type longest = 7;
        for (const std::string& word : words) longest = word.size() > longest ? word.size() : longest;
        const int wordWidth = static_cast<int>(longest) + 1;
        const int floodWidth = 2 * asked.cols + 8;
        out << "    " << std::setw(wordWidth * asked.cols) << "Heights " << std::setw(floodWidth) << "Right";
        if (isGrid) out << std::setw(floodWidth) << "Yours";
        for (int row = 0; row < asked.rows; row++) {
            std::string rightRow, yourRow;
            out << "\n    ";
            for (int cell = row * asked.cols; cell < (row + 1) * asked.cols; cell++) {
                out << std::setw(wordWidth) << words[cell];
                rightRow += right[cell] == '1' ? " ~" : " .";
                yourRow += isGrid && yours[cell] == '1' ? " ~" : " .";
            }
            out << std::setw(floodWidth) << rightRow;
            if (isGrid) out << std::setw(floodWidth) << yourRow;
        }
        return out.str();
    }

    /* Empty if every answer is right. It is worked out once, as a call that never returns must not be made twice. */
    const std::string& smallFailure() {
        static const std::string failure = []() -> std::string {
            const std::vector<Case> cases = readCases();
            std::vector<std::string> answers(cases.size());
            std::string first;
            for (std::size_t at = 0; at < cases.size(); at++) {
                answers[at] = answerInTime(cases[at]);
                if (first.empty() && answers[at] != kRightFloods[at]) first = describe(cases[at], answers[at], kRightFloods[at]);
                if (answers[at] == kEndless) break;
            }
            return first.empty() ? first : first + "\n\n    To see what your wrong answers have in common, copy this whole line into a browser:\n\n" + linkTo(answers);
        }();
        return failure;
    }
}

STUDENT_TEST("TidesCheck: small terrains.") {
    if (!tidesCheck::smallFailure().empty()) SHOW_ERROR(tidesCheck::smallFailure().c_str());
}

STUDENT_TEST("TidesCheck: a wide sea. A crash here is often from recursion, and a long wait from repeated work.") {
    if (!tidesCheck::smallFailure().empty()) SHOW_ERROR("Not tried. Mend the small terrains first.");

    /* Open water, then a wall from north to south with one low column behind it. */
    const int side = tidesCheck::kSeaSide, wall = side - 2;
    tidesCheck::Case sea = {{}, "2", side, side, {0}};
    std::string right;
    for (int cell = 0; cell < side * side; cell++) {
        sea.heightWords.push_back(cell % side == wall ? "5" : "1");
        right += cell % side < wall ? '1' : '0';
    }
    const std::string yours = tidesCheck::answerTo(sea);
    if (yours != right) {
        const std::string words = "Your function is right on small terrains, but not on one of " + std::to_string(side) +
                                  " rows and columns" + (yours[0] == '!' ? ": " + yours.substr(11) : "") + ".";
        SHOW_ERROR(words.c_str());
    }
}

namespace tidesCheck {
    const std::string kAppAddress = "@APP_URL@";

    /* "terrain|rows|columns|heights|sources", and then "case|water height|..." for each flood on it. */
    const std::vector<std::string> kCaseLines = {
        "@CASES@"
    };

    const std::vector<std::string> kRightFloods = {
        "@FLOODS@"
    };
}
