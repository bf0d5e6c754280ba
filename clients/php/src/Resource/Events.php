<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Events extends \Sudte\BaseResource
{
    /**
     * The events, for callers who poll.
     * @param array<string, mixed> $query type, since, limit, starting_after
     * @return array<string, mixed>
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/events', [], query: $query);
    }

    /**
     * The events, for callers who poll, row by row through every page.
     * @param array<string, mixed> $query type, since, limit, starting_after
     * @return \Generator<int, array<string, mixed>> Event
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/events', [], query: $query);
    }

    /**
     * One event.
     * @return array<string, mixed> Event
     */
    public function get(string $id): array
    {
        return $this->caller->call('GET /v1/events/{id}', [$id]);
    }
}
