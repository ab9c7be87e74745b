#pragma once
#include "Rules.h"
#include <yaml-cpp/yaml.h>
#include <set>
using YAML::Node;

/// Throws unless it holds. The error knows the line of that node.
inline void Require(bool holds, const Node& node, const std::string& complaint) {
    if (!holds)
        throw YAML::Exception(node.Mark(), complaint);
}

/// The map must have exactly these keys, so that a misspelt one is never passed over.
inline void RequireKeys(const Node& map, std::set<std::string> keys) {
    Require(map.IsMap(), map, "expected keys and values, as in '" + *keys.begin() + ": ...'");
    for (const auto& entry : map) {
        const std::string key = entry.first.Scalar();
        Require(keys.erase(key) == 1, entry.first, "the key '" + key + "' is unknown or repeated");
        Require(!entry.second.IsNull(), entry.first, "the key '" + key + "' has no value");
    }
    for (const std::string& key : keys)
        Require(false, map, "the key '" + key + "' is missing");
}

inline int ReadNumber(const Node& node, int least, int most) {
    const double number = node.as<double>(least - 1); // What is no number fails the test below.
    Require(number >= least && number <= most && number == int(number), node,
            "expected a whole number, " + std::to_string(least) + " to " + std::to_string(most));
    return int(number);
}

inline Range ReadRange(const Node& node, int least, int most) {
    Require(node.IsSequence() && node.size() == 2, node, "expected a range, [low, high], in ASCII");
    const int low = ReadNumber(node[0], least, most);
    return {low, ReadNumber(node[1], low, most)};
}

inline DiskKind ReadKind(const Node& node) {
    RequireKeys(node, {"red", "green", "blue", "points"});
    const auto light = [&node](const char* key) { return Uint8(ReadNumber(node[key], 0, 255)); };
    return {{light("red"), light("green"), light("blue"), 255}, ReadNumber(node["points"], 1, 999)};
}

inline Round ReadRound(const Node& node, const Node& disks) {
    RequireKeys(node, {"disks", "size", "place", "speed", "angle", "count", "flight"});
    Require(!node["disks"].IsMap() && node["disks"].size() > 0, node, "expected a list of disks");
    Round round;
    for (const Node& name : node["disks"]) {
        Require(disks[name.Scalar()].IsDefined(), name, "no disk is named '" + name.Scalar() + "'");
        round.kinds.push_back(ReadKind(disks[name.Scalar()]));
    }
    round.size = ReadRange(node["size"], 20, 200);
    round.place = ReadRange(node["place"], 60, 450);
    round.speed = ReadRange(node["speed"], 50, 1000);
    round.angle = ReadRange(node["angle"], 0, 80);
    round.count = ReadRange(node["count"], 1, 10);
    round.usesPhysics = node["flight"].Scalar() == "physics";
    Require(round.usesPhysics || node["flight"].Scalar() == "kinematic", node["flight"],
            "expected physics or kinematic");
    return round;
}

/// If anything in the file is wrong, it throws an error that names the line.
inline std::vector<Round> ReadRounds(const std::string& file) {
    try {
        const Node root = YAML::LoadFile(file);
        RequireKeys(root, {"disks", "rounds"});
        const Node disks = root["disks"], list = root["rounds"];
        Require(disks.IsMap(), disks, "expected disks, as in 'green: {...}'");
        Require(!list.IsMap() && list.size() > 0, list, "expected a list of rounds, each after -");
        for (const auto& disk : disks) { // A name that is used twice would find the first.
            Require(disks[disk.first.Scalar()] == disk.second, disk.first, "repeated name");
            ReadKind(disk.second); // It must be right, even if no round uses it yet.
        }
        std::vector<Round> rounds;
        for (const Node& round : list)
            rounds.push_back(ReadRound(round, disks));
        return rounds;
    } catch (const YAML::Exception& error) {
        std::string cause = error.mark.is_null() ? "the file is missing or empty" : error.msg;
        if (dynamic_cast<const YAML::ParserException*>(&error) != nullptr)
            cause += ". Check the indent, a space after ':', tabs, Chinese marks and brackets.";
        const std::string line = std::to_string(std::max(1, error.mark.line + 1));
        throw std::runtime_error(file + ":" + line + ": " + cause);
    }
}
