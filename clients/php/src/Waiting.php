<?php

declare(strict_types=1);

namespace Sudte;

/** @internal Part of `$client->documents`. */
trait Waiting
{
    /**
     * The document, once MH has decided on it and on its invalidation. Its `status` may be `rejected`.
     * @return array<string, mixed> Document
     * @throws Exception\StillPendingException
     */
    public function wait(string $id, float $seconds = 120): array
    {
        $deadline = Time::now() + $seconds;
        for ($waits = Time::pauses(2);; $waits->next()) {
            $document = $this->caller->call('GET /v1/documents/{id}', [$id], gives: 'document', deadline: $deadline);
            $isPending = in_array($document['status'], ['signed', 'sending', 'error', 'contingency'], true);
            if (!$isPending && ($document['invalidation']['status'] ?? null) !== 'pending') {
                return $document;
            }
            $left = $deadline - Time::now();
            if ($left <= 0) {
                throw new Exception\StillPendingException($document);
            }
            Time::sleep(min($waits->current(), $left));
        }
    }
}
