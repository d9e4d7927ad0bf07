// HTTP replies, with the statuses and headers that GitHub uses when it does not simply answer.

export class Reply {
  constructor(status, body, headers = {}) {
    Object.assign(this, { status, body, headers });
  }

  sendTo(response) {
    const isText = typeof this.body === 'string';
    response.writeHead(this.status, { 'content-type': isText ? 'text/plain' : 'application/json', ...this.headers });
    response.end(isText ? this.body : JSON.stringify(this.body));
  }
}

export const failure = (status, message, headers) => new Reply(status, { message }, headers);

export const redirect = (status, location) => failure(status, 'Moved Permanently', { location });

export const badGateway = () => new Reply(502, '<html>Bad Gateway</html>', { 'content-type': 'text/html' });

export const rateLimit = (seconds) => failure(403, 'API rate limit exceeded for user ID 1.', usedUp(seconds));

export const graphqlRateLimit = (seconds) =>
  new Reply(
    200,
    { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded for user ID 1.' }] },
    usedUp(seconds),
  );

export const secondaryRateLimit = (seconds) =>
  failure(403, 'You have exceeded a secondary rate limit.', seconds ? { 'retry-after': seconds } : {});

const usedUp = (seconds) => ({
  'x-ratelimit-remaining': 0,
  'x-ratelimit-reset': Math.ceil(Date.now() / 1000) + seconds,
});
