FROM python:3.13-slim
COPY . /source
RUN pip install --no-cache-dir -r /source/requirements/play.txt /source \
    && rm -r /source \
    && install -d -o nobody /data
USER nobody
ENV WORDMEADOW_DATA=/data
VOLUME /data
EXPOSE 8420
ENTRYPOINT ["wordmeadow"]
